import { Component, type ComponentChildren, type ComponentType, h, type VNode } from 'preact'
import { renderToString } from 'preact-render-to-string'
import type { Wrapper } from '../define/catalog.ts'
import { clip } from '../shared/diagnostics.ts'
import { A2uiError } from '../shared/error.ts'
import type { JsonObject } from '../shared/json.ts'

type Props = { context?: JsonObject; children?: ComponentChildren }

function wrapperFailed(cause: unknown): never {
  if (cause instanceof A2uiError) throw cause
  const reason = clip(String((cause as Error)?.message ?? cause), 200)
  const message = `The wrapper failed: ${reason}. Correct it, or give it what it needs in the option \`context\`.`
  throw new A2uiError(422, 'view_failed', message, { cause })
}

/** Makes a team's providers fit to go around a surface. */
export function adoptWrapper(Providers: unknown): Wrapper {
  if (typeof Providers !== 'function')
    throw new TypeError("the wrapper's default export is no component. Export one that renders its `children`.")
  const around = (
    { key: _key, ref: _ref, ...context }: JsonObject = {},
    children: ComponentChildren,
  ): VNode<JsonObject> => h(Providers as ComponentType<JsonObject>, { ...context, children })

  /** Most providers have no markup. Those that put the surface in an element need the app's CSS for it. */
  function hasElements(context?: JsonObject): boolean {
    try {
      const [before = ''] = renderToString(around(context, <wbr data-a2ui-content />)).split('<wbr data-a2ui-content')
      return (before.match(/<[a-z]/g)?.length ?? 0) > (before.match(/<\/|\/>/g)?.length ?? 0)
    } catch (error) {
      return wrapperFailed(error)
    }
  }

  return class extends Component<Props> {
    readonly #hasElements = hasElements(this.props.context)

    override componentDidCatch = wrapperFailed

    override render(): ComponentChildren {
      const content = around(this.props.context, this.props.children)
      return this.#hasElements ? <div data-a2ui-plain="The wrapper">{content}</div> : content
    }
  }
}
