import type { Element } from './element.ts'

/** In CSS pixels, from the page's top left corner. */
export interface Box {
  left: number
  top: number
  width: number
  height: number
}

/** What a browser would know of the page that a team's views run in. The renderer gives one for each run. */
export interface Page {
  width: number
  locale: string
  /** Milliseconds on the run's own clock. */
  readonly now: number
  /** The views were told that something has no size, and will run again. What they complain of now is of no use. */
  readonly isRehearsal: boolean
  /** `frame` is the next drawing. Returns the timer's id. */
  schedule(run: () => void, delay: number | 'frame', repeats?: boolean): number
  cancel(id: number): void
  matches(query: string): boolean
  boxOf(element: Element): Box
  textWidth(text: string, font: string): number
  styleOf(element: Element, property: string): string
  select(selector: string, within: Element): Element[]
  is(element: Element, selector: string): boolean
  /** Hears that a view asked the network, which never answers. */
  onRequest(address: string): void
}

/** A letter's mean width, as a share of the font's size. */
const LETTER = 0.56

export const fontSizeIn = (font: string): number => Number(/([\d.]+)px/.exec(font)?.[1] ?? 16)

/** Between runs, as when a module loads or a view is written as a string, no timer fires and nothing has a size. */
const IDLE: Page = {
  width: 1024,
  locale: 'en-US',
  now: 0,
  isRehearsal: false,
  schedule: () => 0,
  cancel() {},
  matches: () => false,
  boxOf: () => ({ left: 0, top: 0, width: 0, height: 0 }),
  textWidth: (text, font) => text.length * fontSizeIn(font) * LETTER,
  styleOf: () => '',
  select: () => [],
  is: () => false,
  onRequest() {},
}

interface Host {
  page: Page
  /** Hears each use of the window, by which a view shows that it may draw differently in a browser. */
  onUse?(): void
  /** Hears each read of one of the team's contexts that nothing provides. */
  onUnprovided?(context: OwnContext): void
}

/** A context that was made in the team's own source. */
export interface OwnContext {
  context: unknown
  name?: string
  file: string
}

/** There is one for each thread, since a bundle's code finds its window by a global name. Runs take turns. */
export const host: Host = { page: IDLE }
