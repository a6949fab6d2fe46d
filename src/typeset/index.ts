import { Recent } from '../shared/recent.ts'
import { LIBRARIES, type Library, type Results } from './libraries.ts'
import type { Kind, Passage, Typeset } from './passage.ts'

const loaded = new Map<Kind, Library<Kind>>()

/** A passage is needed when it is counted, and again by each form that draws it. */
const recent = new Recent<Typeset<Results[Kind]>>(60_000, ({ work }) => work)

export async function loadLibrary(kind: Kind): Promise<void> {
  if (!loaded.has(kind)) loaded.set(kind, await LIBRARIES[kind]())
}

/**
 * What its library makes of a passage, or nothing until that is loaded. A server loads it before any format runs.
 * The outcome is shared between callers, who must not change it.
 */
export function typeset<OfKind extends Kind>(passage: Passage<OfKind>): Typeset<Results[OfKind]> | undefined {
  const { kind, source, variant } = passage
  const library = loaded.get(kind)
  const outcome = library && recent.ensure(`${kind} ${variant}\n${source}`, () => library.typeset(source, variant))
  return outcome as Typeset<Results[OfKind]> | undefined
}
