// What a page knows of a surface's data that the agent does not. Every path in here is canonical.
import { canonical, overlaps, pointer } from '../surface/action-inputs.ts'
import { readData, type Surface } from '../surface/surface.ts'

interface Entry {
  /** What the agent last wrote there. */
  given: unknown
  /** The row of the control that it was entered in, or the root. */
  row: string
}

export const read = (surface: Surface, path: string): unknown => readData(surface, pointer(path))

const isEmpty = (value: unknown): boolean => (value ?? '') === ''

/** Follows what was entered and not sent, the identity of each row, and the secrets that the page was not given. */
export class Draft {
  readonly entries = new Map<string, Entry>()
  /** The name of each row, by where it is now. */
  readonly names = new Map<string, string>()
  /** How many rows have first appeared at each path. */
  births = new Map<string, number>()
  readonly secrets: Set<string>

  constructor(concealedPaths: string[] = []) {
    this.secrets = new Set(concealedPaths.map(canonical))
  }

  /** A name that a row keeps wherever it moves. The first row at a path is named by it, as it is on the server. */
  nameOf(scopePath: string): string {
    const path = canonical(scopePath)
    let name = this.names.get(path)
    if (name === undefined) {
      const births = this.births.get(path) ?? 0
      name = births ? `${scopePath}+${births}` : scopePath
      this.births.set(path, births + 1)
      this.names.set(path, name)
    }
    return name
  }

  /** Call it before the person's value is written. */
  noteEntry(surface: Surface, path: string, scopePath: string): void {
    if (!this.entries.has(path))
      this.entries.set(path, { given: structuredClone(read(surface, path)), row: canonical(scopePath) })
  }

  /** The agent's answer may replace what an action sent, and what was entered beside its button, as for Reset. */
  noteAction(sent: string[], scopePath: string): void {
    const isSent = (path: string): boolean => sent.some((one) => overlaps(one, path))
    for (const [path, { row }] of this.entries)
      if (isSent(path) || row === canonical(scopePath)) this.entries.delete(path)
  }

  /** The paths of the secrets that the server removed, and that have not been typed again. */
  missingSecrets(surface: Surface): string[] {
    return [...this.secrets].filter((path) => isEmpty(read(surface, path)))
  }
}
