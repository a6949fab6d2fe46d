import { Component, type ComponentChildren, cloneElement, h, isValidElement, type VNode } from 'preact'
import type { ViewContext } from '../define/component.ts'
import { drawForm } from '../define/forms.ts'
import type { Child } from '../define/props.ts'
import { hash } from '../shared/hash.ts'
import type { JsonObject } from '../shared/json.ts'
import type { Node } from '../surface/node.ts'
import { type Environment, EnvironmentContext, fromKit, isPrimitive, useEnvironment } from './environment.ts'
import { useFrame } from './frame.tsx'
import { OpenerContext } from './read-only.ts'
import { FailedBox, PendingBox } from './state-boxes.tsx'
import { commonContext, viewProps } from './view-input.ts'

export const childView = (node: Node): Child => h(NodeView, { node, key: node.key }) as Child

export const uidOf = ({ key }: Node, idPrefix: string): string => `${idPrefix}-${hash(key).toString(36)}`

function Opener({ node }: { node: Node }): VNode {
  return <OpenerContext.Provider value>{childView(node)}</OpenerContext.Provider>
}

const openerView = (node: Node): Child => h(Opener, { node, key: node.key }) as Child

const ariaOf = ({ accessibility }: Node): ViewContext['aria'] => ({
  ...(accessibility?.label && { 'aria-label': accessibility.label }),
  ...(accessibility?.description && { 'aria-description': accessibility.description }),
})

const isReactElement = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && '$$typeof' in value && !isValidElement(value)

/** Puts the component's identity, weight and accessibility on the view's own root, or on a wrapper if it has none. */
function identify(content: ComponentChildren, node: Node, environment: Environment): VNode {
  // Preact would draw nothing for it, and say nothing.
  if ([content].flat().some(isReactElement))
    throw new TypeError(
      'it returned a React element. Load its catalog with --catalog or `a2ui-ssr catalog build`, or compile its JSX for Preact.',
    )
  const own = isValidElement(content) && (typeof content.type === 'string' || isPrimitive(content.type))
  const root = (own ? content : <div>{content}</div>) as VNode<JsonObject>
  return fromKit(environment, labelRoot)(root, node, environment)
}

export function labelRoot(root: VNode<JsonObject>, node: Node, { traced }: Environment): VNode {
  // The inner parts of a stand-in are no components of the agent's.
  const attributes: JsonObject = node.wiring && !node.standIn ? {} : { 'data-a2ui-id': node.id }
  if (node.standIn || node.kind === 'unknown') attributes['data-a2ui-as'] = node.standIn?.as ?? 'box'
  if (node.component?.plainHtml) attributes['data-a2ui-plain'] = node.type
  if (node.mountsLater) attributes['data-a2ui-awaits'] = node.key
  if (traced) attributes['data-a2ui-key'] = node.key
  if (node.weight) {
    const { style } = root.props
    attributes['data-a2ui-weight'] = ''
    attributes.style =
      typeof style === 'string' ? `${style};flex-grow:${node.weight}` : { ...(style as object), flexGrow: node.weight }
  }
  if (node.accessibility) {
    const { label, live, hidden } = node.accessibility
    if (!node.component?.labelsItself) {
      Object.assign(attributes, ariaOf(node))
      // A label on an element with no role is ignored by screen readers.
      if (label && !root.props.role && !/^(h\d|button|a|ul|ol|hr|img|fieldset|figure|section)$/.test(String(root.type)))
        attributes.role = 'group'
    }
    if (live && live !== 'off') attributes['aria-live'] = live
    if (hidden) attributes['aria-hidden'] = 'true'
  }
  return cloneElement(root, attributes)
}

export function Content({ node }: { node: Node }): VNode | null {
  const environment = useEnvironment()
  const frame = useFrame()
  const { component, id, type } = node
  const { target, views } = environment
  if (node.kind === 'cut') return null
  if (node.kind === 'pending')
    return identify(
      views?.loading ? <views.loading id={id} /> : PendingBox(environment.regional.say),
      node,
      environment,
    )
  const opener = environment.readOnly && node.layout.opens ? node.children[0] : undefined
  const childOf = (child: Node): Child => (child === opener ? openerView(child) : childView(child))
  const props = viewProps(node, childOf, environment.live, environment.readOnly)
  if (!component) {
    const children = node.children.map(childView)
    const box = views?.unsupported
      ? h(views.unsupported, { id, type, props, children })
      : environment.unknownBox(node, children)
    return identify(box, node, environment)
  }
  const context: ViewContext = {
    direction: environment.direction,
    target,
    paged: Boolean(environment.paged || environment.scriptless),
    uid: uidOf(node, environment.idPrefix),
    aria: ariaOf(node),
    set: (prop, value) => environment.live?.set(node, prop, value),
    ...frame,
    ...commonContext(node, environment),
  }
  return identify(drawForm(component, props, context), node, environment)
}

/** Draws one node. A view that throws costs only its own box. */
class NodeView extends Component<{ node: Node }, { failure?: { error: unknown } }> {
  static override contextType = EnvironmentContext

  static override getDerivedStateFromError(error: unknown): object {
    return { failure: { error } }
  }

  // Kept from the first render: on the server, the render after an error is given no context.
  readonly #environment = this.context as Environment
  #stopWatching: (() => void) | undefined

  override componentDidMount(): void {
    this.#stopWatching = this.#environment.live?.watch(this.props.node.key, () => {
      this.setState({ failure: undefined })
      this.forceUpdate()
    })
    if (this.#environment.awaited?.delete(this.props.node.key)) this.forceUpdate()
  }

  override componentWillUnmount(): void {
    this.#stopWatching?.()
  }

  /** A live node hears of its own changes, so a parent's re-render need not reach it. */
  override shouldComponentUpdate(_: unknown, { failure }: { failure?: unknown }): boolean {
    return failure !== this.state.failure
  }

  override render(): VNode | null {
    const environment = this.#environment
    if (environment.awaited?.has(this.props.node.key)) return null
    const node = environment.live?.current(this.props.node) ?? this.props.node
    const { failure } = this.state
    const Form = fromKit(environment, Content)
    // Keyed by type: another view has other hooks.
    if (!failure) return <Form key={node.component?.name ?? node.type} node={node} />
    environment.onViewError(node, failure.error)
    const Custom = environment.views?.error
    return identify(
      Custom ? (
        <Custom id={node.id} type={node.type} error={failure.error} />
      ) : (
        FailedBox(node, environment.regional.say)
      ),
      node,
      environment,
    )
  }
}
