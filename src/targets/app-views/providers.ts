import type { VNode } from 'preact'
import type { OwnContext } from '../../server-dom/page.ts'
import { A2uiError, type Diagnostics, type OwnDiagnostic, quote } from '../../shared/diagnostics.ts'
import type { Node } from '../../surface/node.ts'

/** Finds the contexts of a team's own that one surface's views read, and that nothing in it provides. */
export class Providers {
  readonly #readers = new Map<OwnContext, Node>()
  readonly #provided = new Set<unknown>()

  /** A context that the surface provides anywhere is one whose default is meant, as for the depth of a nested list. */
  see({ type }: VNode): void {
    if (typeof type === 'function') this.#provided.add(type)
  }

  /** Gives the listener for a read that finds no provider. */
  missing(reader: () => Node | undefined): (context: OwnContext) => void {
    return (context) => {
      const node = reader()
      if (node && !this.#readers.has(context)) this.#readers.set(context, node)
    }
  }

  /** A default in place of the app's value is a wrong result that looks right, so strict mode refuses it. */
  report({ strict, diagnostics }: { strict: boolean; diagnostics: Diagnostics }, surfaceId: string): void {
    const found = [...this.#readers].flatMap(([{ context, name, file }, { type, id }]): OwnDiagnostic[] => {
      if (this.#provided.has(context)) return []
      const [subject, provider] = name
        ? [`the context ${quote(name)}`, quote(`${name}.Provider`)]
        : ['a context', 'its provider']
      const message = `The view of ${type} reads ${subject} of ${file}, which nothing provides, so it has its default value. Give --wrapper a module whose default export puts ${provider} around its children.`
      return [{ code: 'missing_provider', message, surfaceId, componentId: id }]
    })
    if (strict && found[0]) throw new A2uiError(422, found[0].code, found[0].message, { diagnostics: found })
    for (const { code, message, ...at } of found) diagnostics.report(code, message, at)
  }
}
