import { type ComponentChildren, cloneElement, type FunctionComponent, h, type VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { basicCatalog } from '../../catalog/basic/index.ts'
import type { ComponentEntry } from '../define/catalog.ts'
import type { Component } from '../define/component.ts'
import type { Schema } from '../define/schema.ts'
import { quote } from '../shared/diagnostics.ts'
import type { JsonObject } from '../shared/json.ts'
import type { Node } from '../surface/node.ts'
import { fromKit, useEnvironment } from '../view/environment.ts'
import { Content, childView } from '../view/node-view.tsx'
import { bindProps } from './bind.ts'
import { type ComponentContext, componentContext, currentContext } from './context.ts'
import { recast } from './recast.ts'
import { freeStrings, readProps } from './schema.ts'

type View = FunctionComponent<JsonObject>

/** What a package's function was given, as its stand-in notes it on the `render` that it makes. */
interface Origin {
  /** `basic` is one of the package's own. CopilotKit's views call `buildChild` `children`. */
  kind: 'basic' | 'copilotkit' | 'react'
  name: string
  schema: unknown
  view?: View
}

/** A component of a web_core catalog. A team may have spread it and changed any part, or written it whole. */
export interface Implementation {
  name: string
  description?: string
  schema: unknown
  render?: View & { a2uiSsr?: Origin }
  view?: unknown
  /** A module that release 0.2 built has the kind here, its view as `render`, and no marks on its functions. */
  a2uiSsr?: Origin['kind']
}

const originOf = ({ name, schema, render, a2uiSsr: kind }: Implementation): Origin | undefined =>
  kind ? { kind, name, schema, view: render } : render?.a2uiSsr

type ChildRef = string | { id: string; basePath?: string } | undefined

function buildChild(node: Node, ref: ChildRef, path?: string): ComponentChildren {
  if (!ref) return null
  const { id, basePath = path } = typeof ref === 'string' ? { id: ref } : ref
  const named = node.children.filter((child) => child.id === id)
  const child = basePath === undefined ? named[0] : named.find(({ scope }) => (scope.path || '/') === basePath)
  if (child) return childView(child)
  node.evalContext?.report(
    'invalid_component',
    `The view of ${node.type} asks for the child ${quote(id)}, which is not there. Send it, and type its prop as a ComponentId or a ChildList.`,
  )
  return null
}

/** A plain function runs in place, so that its own root is the component's, with no wrapper to disturb a layout. */
const isPlainFunction = (view: FunctionComponent<JsonObject>): boolean =>
  typeof view === 'function' && !view.prototype?.render && !view.prototype?.isReactComponent && !('$$typeof' in view)

const basicEntry = (origin: Origin | undefined): ComponentEntry | undefined =>
  origin?.kind === 'basic' ? basicCatalog.components.get(origin.name) : undefined

export const hasBasicView = (given: Implementation): boolean => basicEntry(originOf(given)) !== undefined

const wrapped = new WeakMap<Origin, Component>()

interface WrappedProps {
  origin: Origin
  node: Node
  context: ComponentContext
}

/** What the `render` of a package's making draws inside a view that wraps it. */
function Wrapped({ origin, node, context }: WrappedProps): ComponentChildren {
  const environment = useEnvironment()
  const component =
    wrapped.get(origin) ?? basicEntry(origin)?.component ?? withView(origin, readProps(origin.name, origin.schema))
  wrapped.set(origin, component)
  const inner = recast(node, component, context.componentModel.properties, currentContext(node, environment.live))
  if (component.plainHtml) return component.view(inner.parsed, { node: inner } as Parameters<Component['view']>[1])
  const drawn = fromKit(environment, Content)({ node: inner })
  // Writers find a node by its key, which is the wrapper's alone.
  return drawn && environment.traced ? cloneElement(drawn, { 'data-a2ui-key': undefined }) : drawn
}

function withView({ kind, name, schema, view }: Origin, props: Schema): Component {
  if (!view) throw new TypeError(`${name} has no view. Give it a renderer under that name.`)
  return {
    name,
    schema: schema as Component['schema'],
    props,
    zod: {},
    plainHtml: true,
    mayName: (wire) => freeStrings(wire, props),
    view(_, { node }) {
      const { live } = useEnvironment()
      const input = useMemo(() => {
        const context = Object.assign(componentContext(node, live), {
          a2uiDraw: (origin: Origin, given: ComponentContext): VNode<WrappedProps> =>
            h(Wrapped, { origin, node, context: given }),
        })
        const build = (ref: ChildRef, path?: string): ComponentChildren => buildChild(node, ref, path)
        const bound = bindProps(node, props, context, live)
        return kind === 'copilotkit'
          ? { props: bound, children: build, dispatch: context.dispatchAction }
          : { props: bound, buildChild: build, context }
      }, [node, live])
      return isPlainFunction(view) ? view(input) : h(view, input)
    },
  }
}

export function adoptComponent(given: Implementation): ComponentEntry {
  const { name, description, schema, render, view } = given
  const origin = originOf(given)
  // A `view` of the team's own takes web_core's nodes, which we have not.
  if (origin ? view : !render)
    throw new TypeError(
      `${name} has no React view that can be read. Make it with createComponentImplementation from @a2ui/react/v0_9, or createCatalog from @copilotkit/a2ui-renderer.`,
    )
  const basic = basicEntry(origin)
  if (basic && origin?.name === name && origin.schema === schema) return basic
  const props = readProps(name, schema)
  const base = basic?.component
  const component: Component = base
    ? { ...base, name, inherits: { base, toBase: (same) => same } }
    : withView({ kind: 'react', view: render, ...origin, name, schema }, props)
  component.description = description ?? props.description
  return { description: component.description, schema: props, component }
}
