import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import axe from 'axe-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { launch, watchErrors } from '../support/browser.ts'
import { column, hello, surface, text } from '../support/messages.ts'
import { cli, ROOT, scratch } from '../support/processes.ts'

let browser: any
beforeAll(async () => {
  browser = await launch()
})
afterAll(() => browser?.close())

async function open(path) {
  const page = await browser.newPage({ viewport: { width: 1300, height: 800 } })
  const errors = watchErrors(page)
  page.on('request', (request) => /^(file|data):/.test(request.url()) || errors.push(request.url()))
  await page.goto(pathToFileURL(path).href)
  await page.evaluate(axe.source)
  expect((await page.evaluate('axe.run()')).violations.map(({ id }) => id)).toEqual([])
  return { page, errors }
}

test('the report stands alone, outlines causes, filters, and works by keyboard', async () => {
  const cwd = scratch()
  const put = (name, input) => writeFileSync(join(cwd, name), JSON.stringify(input))
  const bill = (total) => surface(column(text('title', 'Bill'), text('total', total)))
  const markup = '</script><img src=x onerror=alert(1)>'
  for (const name of ['a.json', 'b.json', 'gone.json']) put(name, bill('$18.00'))
  cli(['test', '.', '--update'], { cwd })
  put('a.json', bill(markup))
  put('c.json', hello)
  rmSync(join(cwd, 'gone.json'))
  cli(['test', '.'], { cwd })

  const { page, errors } = await open(join(cwd, 'a2ui-report.html'))
  expect(await page.locator('.causes').innerText()).toContain(markup)
  expect(await page.locator('figcaption').allTextContents()).toEqual(['before', 'after', 'difference'])
  const [picture, outline] = await Promise.all(
    ['.picture-after', '.picture-after .outline'].map((one) => page.locator(one).boundingBox()),
  )
  expect(((outline.x - picture.x) / picture.width) * 480).toBeCloseTo(16, 0)
  await page.keyboard.press('ArrowRight')
  expect(await page.getByRole('slider').inputValue()).toBe('60')
  await page.keyboard.press('o')
  expect(await page.locator('.outline').count()).toBe(0)
  await page.keyboard.press('ArrowDown')
  expect(await page.locator('h2').innerText()).toBe('c.json missing')
  await page.getByRole('button', { name: 'passed 1', exact: true }).click()
  expect(await page.locator('.item').allInnerTexts()).toEqual([expect.stringContaining('b.json')])
  expect(await page.locator('.extras').textContent()).toContain('gone.json')
  expect(errors).toEqual([])
})

test("the gallery shows a team's components in each of its themes", async () => {
  const path = join(scratch(), 'gallery.html')
  cli(['catalog', 'gallery', '--config', join(ROOT, 'examples/catalog/a2ui.config.ts'), '-o', path])
  const { page, errors } = await open(path)
  await page.getByRole('link', { name: 'StatusBadge' }).click()
  await page.getByText('brand', { exact: true }).click()
  const shown = await page
    .locator('#StatusBadge img:visible')
    .evaluateAll((images) => images.map((image) => image.dataset.theme))
  expect(shown).toEqual(Array(7).fill('brand'))
  expect(errors).toEqual([])
})
