import { getDocumentProxy } from 'unpdf'
import type { Draw } from './viewers.tsx'

/** What we use of a page. unpdf's own types do not resolve under `NodeNext`. */
interface Page {
  pageNumber: number
  getViewport(options: { scale: number }): { width: number; height: number }
  render(options: { canvas: HTMLCanvasElement; viewport: object }): { promise: Promise<void> }
}

async function paint(page: Page, sheet: Element): Promise<void> {
  const scale = (sheet.clientWidth * Math.max(devicePixelRatio, 2)) / page.getViewport({ scale: 1 }).width
  const viewport = page.getViewport({ scale })
  const canvas = Object.assign(document.createElement('canvas'), { width: viewport.width, height: viewport.height })
  sheet.replaceChildren(canvas)
  await page.render({ canvas, viewport }).promise
}

/** A page as a button, which switches all the pages between the pane's width and their full size. */
function sheetOf(page: Page, count: number, host: HTMLElement): HTMLElement {
  const { width, height } = page.getViewport({ scale: 96 / 72 })
  const sheet = Object.assign(document.createElement('button'), { type: 'button', className: 'sheet' })
  sheet.setAttribute('aria-label', `Page ${page.pageNumber} of ${count}. Zoom`)
  sheet.style.cssText = `--full: ${width}px; aspect-ratio: ${width} / ${height}`
  sheet.onclick = () => {
    host.toggleAttribute('data-zoomed')
    sheet.scrollIntoView({ block: 'nearest', inline: 'start' })
  }
  return sheet
}

export const draw: Draw<Blob> = async (host, file, signal) => {
  const data = new Uint8Array(await file.arrayBuffer())
  // The page's policy allows neither eval nor wasm. Glyphs are drawn as paths, so no font is installed in the page.
  const pdf = await getDocumentProxy(data, { isEvalSupported: false, useWasm: false, disableFontFace: true })
  const pages: Page[] = await Promise.all(Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1)))
  if (signal.aborted) return pdf.destroy()
  const sheets = new Map<Element, Page>(pages.map((page) => [sheetOf(page, pages.length, host), page]))
  // A phone has memory for only a few canvases, so a page has one only while it is near the view.
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) target.replaceChildren()
        else
          paint(sheets.get(target) as Page, target).catch((error) => {
            if (!signal.aborted) target.textContent = `This page could not be drawn. ${error}`
          })
      }
    },
    { root: host.parentElement, rootMargin: '50%' },
  )
  host.replaceChildren(...sheets.keys())
  // Observing afresh paints the pages in view again, at their new size.
  function watch(): void {
    observer.disconnect()
    for (const sheet of sheets.keys()) observer.observe(sheet)
  }
  watch()
  host.addEventListener('click', watch, { signal })
  signal.addEventListener('abort', () => {
    observer.disconnect()
    pdf.destroy()
  })
}
