// Markup becomes one tree of elements with their styles. Pictures, PDF, email and text are writers of that tree.
import type { Element } from 'domhandler'
import { resolveValue } from '../css/values.ts'
import { type Matched, type StyleOptions, styleDocument } from './cascade.ts'
import type { DocumentNeeds } from './sheets.ts'
import { type Medium, type RefusedCss, type Styled, teamStyles, warnOfRefused, warnOfUndrawn } from './undrawn.ts'

export interface StyledDocument {
  root: Element
  /** Whether any of it has a team's markup or CSS, which may ask for anything that a browser draws. */
  isCustom: boolean
  /** The first value of each of the team's own variables, with its colours in rgb(). */
  variables(): Record<string, string>
  /** Warns of a declaration that the writer's engine turned down. */
  refused(refused: RefusedCss): void
}

/** Computes the styles under `root`, and warns of those that the medium cannot draw. */
export function documentOf(job: DocumentNeeds, root: Element, medium: Medium, options: StyleOptions): StyledDocument {
  const styled: Styled[] = []
  const stylesOf = job.config.customComponents.size ? teamStyles(job) : undefined
  const note = (matched: Matched): void => {
    const found = stylesOf?.(matched)
    if (found) styled.push(found)
  }
  styleDocument(job, root, options, stylesOf && note)
  warnOfUndrawn(job, styled, medium)

  function variables(): Record<string, string> {
    const found: Record<string, string> = {}
    const context = { width: options.width, scheme: job.theme.scheme, fontSize: 16, color: 'currentcolor' }
    for (const scope of new Set(styled.map((one) => one.variables)))
      for (const name in scope)
        if (!/^--(a2ui|tw)-/.test(name)) found[name] ??= resolveValue(scope[name] ?? '', context)
    return found
  }
  return {
    root,
    isCustom: styled.length > 0,
    variables,
    refused: (refused) => warnOfRefused(job, styled, medium, refused),
  }
}
