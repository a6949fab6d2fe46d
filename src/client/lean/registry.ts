// The parts of the small runtime. Each is a file beside the runtime's own, built from the module of its name in parts/.
import type { ComponentChildren } from 'preact'
import type { PartName } from '../../protocol/runtime-parts.ts'
import { importAfresh } from '../../shared/import-afresh.ts'

interface Parts {
  markdown: typeof import('./parts/markdown.ts')
  patterns: typeof import('./parts/patterns.ts')
  formats: typeof import('./parts/formats.ts')
  columns: typeof import('./parts/columns.ts')
  figures: typeof import('./parts/figures.ts')
  widgets: typeof import('./parts/widgets.ts')
  data: typeof import('./parts/data.ts')
  lynx: typeof import('./parts/lynx.ts')
  'stand-ins': typeof import('./parts/stand-ins.ts')
  updates: typeof import('./parts/updates.ts')
  readers: typeof import('./parts/readers.ts')
}

export const loaded: Partial<Parts> = {}
const loading = new Map<PartName, Promise<void>>()
/** The parts that something was drawn without. */
const missed = new Set<PartName>()
let isInsisting = false

/** Each is called when a part has arrived that something was drawn without. */
export const redraws = new Set<() => void>()

function loadMissed(): void {
  for (const name of missed) load(name)
}

/** Sends for a part, unless it is on its way. */
export function load(name: PartName): Promise<void> {
  const underWay = loading.get(name)
  if (underWay) return underWay
  const arrival = importAfresh(() => import(new URL(`${name}.js`, import.meta.url).href))
    .then((module) => {
      loaded[name] = module
      if (missed.delete(name)) for (const redraw of [...redraws]) redraw()
    })
    .finally(() => loading.delete(name))
  arrival.catch((error) => {
    console.error(`The runtime's part "${name}" could not be loaded.`, error)
    for (const type of ['pointerdown', 'keydown']) document.addEventListener(type, loadMissed, true)
  })
  loading.set(name, arrival)
  return arrival
}

/** Stops work that must not be finished without a part, and can be done again. */
export class MissingPart extends Error {
  readonly arrival: Promise<void>

  constructor(name: PartName) {
    super(`The runtime's part "${name}" has not arrived.`)
    this.arrival = load(name)
  }
}

/** A part. If it is not here, this sends for it and throws `MissingPart`. */
export function need<Name extends PartName>(name: Name): Parts[Name] {
  if (!loaded[name]) throw new MissingPart(name)
  return loaded[name] as Parts[Name]
}

/** A part, for work that may be unable to wait, such as an edit. That goes on without it, and is drawn again with it. */
export function part<Name extends PartName>(name: Name): Parts[Name] | undefined {
  if (loaded[name] || isInsisting) return need(name)
  missed.add(name)
  load(name)
  return undefined
}

/** The server names this part for a surface that has figures, and a push brings it along. */
export const keepFigures = (text: string): ComponentChildren =>
  (loaded.figures ?? loaded.updates)?.keepFigures(text) ?? text

/** Runs work that can wait, so `part` throws as `need` does. */
export function insisting<Result>(work: () => Result): Result {
  isInsisting = true
  try {
    return work()
  } finally {
    isInsisting = false
  }
}
