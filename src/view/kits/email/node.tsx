// A view that was not written for email becomes a picture, or is marked for the email target to translate into tables.
import { cloneElement, createContext, type VNode } from 'preact'
import { useContext } from 'preact/hooks'
import type { Node } from '../../../surface/node.ts'
import { useEnvironment } from '../../environment.ts'
import { Framed, useFrame } from '../../frame.tsx'
import { Content, childView } from '../../node-view.tsx'
import { Raster } from '../../primitives/raster.tsx'
import { nodeText } from '../../text.ts'

const InRegion = createContext(false)

function Region({ node }: { node: Node }): VNode | null {
  const { width } = useFrame()
  const root = Content({ node })
  return (
    root &&
    cloneElement(root, {
      'data-a2ui-id': node.id,
      'data-a2ui-region': node.key,
      'data-a2ui-room': width,
      'data-a2ui-plain': node.component?.plainHtml ? node.type : undefined,
    })
  )
}

const Pictured = ({ node }: { node: Node }): VNode => (
  <Raster alt={nodeText(node, { ...useEnvironment(), expanded: false })} width={useFrame().width}>
    {childView(node)}
  </Raster>
)

export function EmailContent({ node }: { node: Node }): VNode {
  const isInRegion = useContext(InRegion)
  const { inline, width } = useFrame()
  const room = useEnvironment().rooms?.get(node.key) ?? width
  const unfit = node.component && !node.component.email
  if (unfit && (node.component?.plainHtml || node.children.length))
    return (
      <InRegion.Provider value>
        <Region node={node} />
      </InRegion.Provider>
    )
  const content = unfit ? <Pictured node={node} /> : <Content node={node} />
  if (!isInRegion) return content
  // In a translated view, a child that is fit for email already sits in a slot, where the translation stops.
  const Tag = inline ? 'span' : 'div'
  return (
    <Tag data-a2ui-id={node.id} data-a2ui-key={node.key} data-a2ui-slot={node.weight ?? ''}>
      <InRegion.Provider value={false}>
        <Framed width={room}>{content}</Framed>
      </InRegion.Provider>
    </Tag>
  )
}
