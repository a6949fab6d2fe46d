import type { ComponentChildren, VNode } from 'preact'
import type { HighlightedCode } from '../../typeset/code/result.ts'
import type { Passage } from '../../typeset/passage.ts'
import { Typeset } from './typeset.tsx'

function coloured(source: string, { spans }: HighlightedCode): ComponentChildren {
  const pieces: ComponentChildren[] = []
  let reached = 0
  for (const [from, to, tone] of spans) {
    if (from > reached) pieces.push(source.slice(reached, from))
    pieces.push(<span class={`a2ui-code-${tone}`}>{source.slice(from, to)}</span>)
    reached = to
  }
  return [...pieces, source.slice(reached) || null]
}

/** The lines of a fence or a Code component. With no passage they are plain. */
export const CodeLines = ({ source, passage }: { source: string; passage?: Passage<'code'> }): VNode =>
  passage ? (
    <Typeset passage={passage} tag="pre" class="a2ui-md-pre" dir="ltr" draw={(result) => coloured(source, result)}>
      {source}
    </Typeset>
  ) : (
    <pre class="a2ui-md-pre" dir="ltr">
      {source}
    </pre>
  )
