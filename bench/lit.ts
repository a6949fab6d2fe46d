import { join } from 'node:path'
import { build } from 'esbuild'
import { launch } from '../test/support/browser.ts'
import { ROOT } from '../test/support/processes.ts'

const PAGE = `
import { MessageProcessor } from '@a2ui/web_core/v0_9'
import { A2uiSurface, basicCatalog } from '@a2ui/lit/v0_9'

window.show = async (body) => {
  const processor = new MessageProcessor([basicCatalog])
  const stage = document.querySelector('main')
  stage.replaceChildren()
  processor.onSurfaceCreated((surface) => stage.append(Object.assign(new A2uiSurface(), { surface })))
  processor.processMessages(JSON.parse(body).messages)
  // Lit renders in microtasks, so all is in place by the next task.
  await new Promise((resolve) => setTimeout(resolve))
  return stage.getBoundingClientRect().height
}`

/** The official Lit renderer in warm pages. A screenshot loads nothing, and waits for no frame of its own. */
export async function startLit(pageCount: number) {
  const { outputFiles } = await build({
    stdin: { contents: PAGE, resolveDir: join(ROOT, 'bench') },
    bundle: true,
    write: false,
    logLevel: 'error',
  })
  const browser = await launch()
  const shooters = []
  while (shooters.length < pageCount) {
    const page = await browser.newPage({ viewport: { width: 480, height: 1200 }, deviceScaleFactor: 2 })
    await page.setContent('<body style="margin:0;font-family:sans-serif"><main style="padding:16px"></main>')
    await page.addScriptTag({ content: outputFiles[0].text })
    shooters.push(async (body) => {
      const height = await page.evaluate((text) => (window as any).show(text), String(body))
      return page.screenshot({ clip: { x: 0, y: 0, width: 480, height } })
    })
  }
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
  const pid = processInfo.find(({ type }) => type === 'browser').id
  return { shooters, pid, version: browser.version(), stop: () => browser.close() }
}
