import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { importAfresh } from '../../shared/import-afresh.ts'
import { loadLibrary, typeset } from '../../typeset/index.ts'
import type { Results } from '../../typeset/libraries.ts'
import type { Kind, Passage } from '../../typeset/passage.ts'
import { useEnvironment } from '../environment.ts'

export interface TypesetProps<OfKind extends Kind> {
  passage: Passage<OfKind>
  /** The element around it. Its attributes must not depend on the result, which a hydrating browser does not have. */
  tag: 'span' | 'div' | 'pre'
  class?: string
  dir?: 'ltr'
  draw(result: Results[OfKind]): ComponentChildren
  /** The source, shown when there is no result. */
  children: ComponentChildren
}

/**
 * Draws a passage. A browser keeps what the server drew, so it fetches a library only for a passage that an update brings.
 */
export function Typeset<OfKind extends Kind>(props: TypesetProps<OfKind>): VNode {
  const { passage, tag, draw, children, ...rest } = props
  const Tag = tag as 'div'
  const outcome = typeset(passage)
  const { live } = useEnvironment()
  const element = useRef<HTMLDivElement>(null)
  const written = `${passage.variant}\n${passage.source}`
  // The passage that the server may have drawn here.
  const [kept, setKept] = useState<string | undefined>(written)
  const [, setArrived] = useState<Kind>()
  const keeps = live && !outcome && kept === written

  useLayoutEffect(() => {
    if (!live || (keeps && element.current?.firstChild)) return
    setKept(undefined)
    if (outcome) return
    importAfresh(() => loadLibrary(passage.kind)).then(
      () => setArrived(passage.kind),
      (error) => console.warn(`The script that draws ${passage.kind} could not be loaded. Check \`assetsUrl\`.`, error),
    )
  }, [written])

  // Preact leaves the content of such an element alone while it hydrates.
  if (keeps) return <Tag {...rest} ref={element} dangerouslySetInnerHTML={{ __html: '' }} />
  return <Tag {...rest}>{outcome?.result ? draw(outcome.result) : children}</Tag>
}
