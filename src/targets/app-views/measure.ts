// Lays the server's DOM out with the picture's engine, to answer the views that measure.
import { escapeAttribute, escapeText } from 'entities/escape'
import { styledCatalogs } from '../../css/app-catalogs.ts'
import type { Element } from '../../server-dom/element.ts'
import type { Box } from '../../server-dom/page.ts'
import { fontSizeIn } from '../../server-dom/page.ts'
import { Cache } from '../../shared/cache.ts'
import { Diagnostics } from '../../shared/diagnostics.ts'
import type { Card } from '../../view/card.ts'
import { PAGE_PADDING } from '../html/markup.tsx'
import type { ViewNeeds } from '../needs.ts'
import { everyElement } from '../picture/tree.ts'
import type { Shot } from './shot.ts'

const MARK = 'data-a2ui-measure'
const EMPTY = /^(area|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/

/** The boxes of the elements that have a mark, by its number. What is warned of here is warned of again when drawn. */
async function layOut(job: ViewNeeds, markup: string, width: number): Promise<Map<number, Box>> {
  const { layOutMarkup } = await import('../picture/layout.ts')
  const config = { ...job.config, imageHosts: [] }
  const quiet = {
    ...job,
    config,
    diagnostics: new Diagnostics(0),
    images: new Map(),
    downloads: new Map(),
    onScene: undefined,
    lap() {},
  }
  const { boxes } = await layOutMarkup(quiet, `<div class="a2ui-page">${markup}</div>`, {
    width: width + 2 * PAGE_PADDING,
    scale: job.options.scale,
    css: `.a2ui-page{box-sizing:border-box;padding:${PAGE_PADDING}px}`,
    markElements(root) {
      for (const element of everyElement(root)) if (MARK in element.props) element.key = Number(element.props[MARK])
    },
  })
  return new Map(boxes.map(({ key, left, top, width, height }) => [key, { left, top, width, height }]))
}

/** What is inside an <svg> takes no room, so it is left out. */
function markupOf(shot: Shot | string, marks: Map<Element, number>): string {
  if (typeof shot === 'string') return escapeText(shot)
  const { tag, element, rawHtml, children } = shot
  const attributes = Object.entries({ ...shot.attributes, ...(marks.has(element) && { [MARK]: marks.get(element) }) })
    .filter(([name]) => /^[\w:-]+$/.test(name))
    .map(([name, value]) => ` ${name}="${escapeAttribute(String(value))}"`)
  const start = `<${tag}${attributes.join('')}>`
  if (EMPTY.test(tag)) return start
  return `${start}${tag === 'svg' ? '' : rawHtml || children.map((child) => markupOf(child, marks)).join('')}</${tag}>`
}

export async function measure(
  job: ViewNeeds,
  surface: Shot,
  elements: Element[],
  width: number,
): Promise<(Box | undefined)[]> {
  const boxes = await layOut(job, markupOf(surface, new Map(elements.map((element, index) => [element, index]))), width)
  return elements.map((_, index) => boxes.get(index))
}

export type TextWidth = (text: string, font: string) => number

const SAMPLE = [...Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)), ...'€£¥°−–…\u00A0']
const SAMPLE_SIZE = 200
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/u

const fonts = new WeakMap<object, Cache<TextWidth>>()

/**
 * A view that measures text needs its answer at once, and a library may remember it for good. So the letters of the
 * page's font are laid out beforehand, once for a renderer.
 */
export async function textWidths(job: ViewNeeds, card: Card): Promise<TextWidth> {
  const sheets = styledCatalogs(job.config.catalogs, card).map(({ name }) => name)
  const key = `${job.theme.name} ${sheets}`
  const known = fonts.get(job.config.catalogs) ?? new Cache<TextWidth>(50)
  fonts.set(job.config.catalogs, known)
  const found = known.get(key)
  if (found) return found
  const letters = [400, 700].flatMap((weight, row) =>
    SAMPLE.map(
      (letter, index) =>
        `<div ${MARK}="${row * SAMPLE.length + index}" style="font-weight:${weight}">${escapeText(letter)}</div>`,
    ),
  )
  const style = `display:flex;flex-direction:column;align-items:flex-start;white-space:pre;font-size:${SAMPLE_SIZE}px`
  const markup = `<div class="a2ui-surface" data-a2ui-css=""><div data-a2ui-plain="" style="${style}">${letters.join('')}</div></div>`
  const boxes = await layOut({ ...job, cards: [card] }, markup, 4 * SAMPLE_SIZE)
  return known.set(key, (text, font) => {
    const start = /\b(bold|[6-9]00)\b(?!px)/.test(font) ? SAMPLE.length : 0
    const widthOf = (letter: string): number => {
      if (WIDE.test(letter)) return SAMPLE_SIZE
      const index = SAMPLE.indexOf(letter.normalize('NFD')[0] as string)
      return boxes.get(start + (index < 0 ? SAMPLE.indexOf('n') : index))?.width ?? 0
    }
    return ([...text].reduce((sum, letter) => sum + widthOf(letter), 0) * fontSizeIn(font)) / SAMPLE_SIZE
  })
}
