import type { PartName } from '../../protocol/runtime-parts.ts'
import { importAfresh } from '../import-afresh.ts'

const IMPORTS = {
  markdown: () => import('./parts/markdown.ts'),
  patterns: () => import('./parts/patterns.ts'),
  widgets: () => import('./parts/widgets.ts'),
  data: () => import('./parts/data.ts'),
  lynx: () => import('./parts/lynx.ts'),
  'stand-ins': () => import('./parts/stand-ins.ts'),
  'v0-8': () => import('./parts/v0-8.ts'),
} satisfies Record<PartName, unknown>

type Part<Name extends PartName> = Awaited<ReturnType<(typeof IMPORTS)[Name]>>

const loaded = new Map<PartName, unknown>()
const loading = new Map<PartName, Promise<void>>()
const failed = new Set<PartName>()
let policy: 'throw' | 'make do' = 'make do'

/** Each is called when a part has arrived. */
export const arrivalListeners = new Set<() => void>()

function load(name: PartName): Promise<void> {
  const arrival = importAfresh<unknown>(IMPORTS[name])
    .then((module) => {
      loaded.set(name, module)
      for (const listener of [...arrivalListeners]) listener()
    })
    .finally(() => loading.delete(name))
  arrival.catch((error) => {
    console.error(`The runtime's part "${name}" could not be loaded.`, error)
    // An edit may have been drawn without it.
    failed.add(name)
    for (const type of ['pointerdown', 'keydown']) document.addEventListener(type, loadFailed, true)
  })
  loading.set(name, arrival)
  return arrival
}

function loadFailed(): void {
  for (const name of failed) part(name)
  failed.clear()
}

/** Stops work that must not be finished without a part, and can be done again. */
export class MissingPart extends Error {
  readonly arrival: Promise<void>

  constructor(name: PartName, arrival: Promise<void>) {
    super(`The runtime's part "${name}" has not arrived.`)
    this.arrival = arrival
  }
}

/** A part, if it is here. If not, it is sent for. */
export function part<Name extends PartName>(name: Name): Part<Name> | undefined {
  if (loaded.has(name)) return loaded.get(name) as Part<Name>
  const arrival = loading.get(name) ?? load(name)
  if (policy === 'throw') throw new MissingPart(name, arrival)
  return undefined
}

/** Runs `work`, and says what `part` does meanwhile when a part is not here. */
export function onMiss<Result>(chosen: typeof policy, work: () => Result): Result {
  const before = policy
  policy = chosen
  try {
    return work()
  } finally {
    policy = before
  }
}
