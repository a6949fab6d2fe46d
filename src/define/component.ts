import type { ComponentChildren } from 'preact'
import type * as z from 'zod'
import { fromZod } from './from-zod.ts'
import { checkName } from './names.ts'
import type { Child } from './props.ts'
import type { Schema } from './schema.ts'

export type Target = 'html' | 'picture' | 'email'

/** What both views and text forms know about the place they are drawn in. */
export interface CommonContext {
  /** The component's id. */
  id: string
  locale: string
  timeZone: string | undefined
  /** Whether the `open` option names this component or, when given one, that child. */
  isOpen(child?: Child): boolean
  /** A child's component name. */
  typeOf(child: Child | undefined): string | undefined
  /** Whether this component had a secret value, which was removed. */
  concealed: boolean
  /** Formats a moment with a Unicode TR35 pattern, in the locale and time zone. */
  formatDate(value: unknown, pattern: string): string
}

export interface ViewContext extends CommonContext {
  target: Target
  /** A DOM id that no other element of the host page has. */
  uid: string
  /** An estimate of the room available, in CSS pixels, for what must choose a size. */
  width: number
  /** Inside a button, where only phrasing content is valid. */
  inline: boolean
  /** The agent's accessibility attributes, for a component that sets `labelsItself`. */
  aria: { 'aria-label'?: string; 'aria-description'?: string }
  /**
   * Writes a value, or a function of the current one, to a prop's binding. An unbound prop keeps it locally.
   * Does nothing on the server.
   */
  set(prop: string, value: unknown): void
}

export interface TextContext extends CommonContext {
  /** A child's own text. */
  text(child: Child | undefined): string
  /** The reader cannot interact, as in an email, so nothing should be left behind a tab. */
  expanded: boolean
}

export interface ComponentOptions<Props extends z.ZodObject> {
  name: string
  /** Tells the agent when to use the component. */
  description?: string
  schema: Props
  /** Draws the component in HTML and in pictures. It may use hooks. */
  view(props: z.output<Props>, context: ViewContext): ComponentChildren
  /** Plain CSS, scoped to surfaces for you. A sheet that several components list is sent once. */
  css?: string | string[]
  /** Plain text. The default is the text props and the children, in the schema's order. */
  text?(props: z.output<Props>, context: TextContext): string
  /** Markup for mail clients, or `'view'` if the view is fit for them. The default is a picture of the view. */
  email?: 'view' | ((props: z.output<Props>, context: ViewContext) => ComponentChildren)
  /** The props whose values must appear in no output. */
  secrets?(props: z.output<Props>): string[]
  /** Names a problem that only resolved values show, such as an unknown icon. */
  problem?(props: z.output<Props>): string | undefined
  /** The view puts `context.aria` on its own control, rather than having it put on its root. */
  labelsItself?: boolean
}

export interface Component<Props extends z.ZodObject = z.ZodObject> extends ComponentOptions<Props> {
  /** @internal */
  readonly props: Schema
}

/** Every component has these, whatever its catalog says. */
export const COMMON_PROPS = ['id', 'component', 'catalogId', 'accessibility', 'metadata', 'weight']

/** Throws unless a component's name and props follow the specification's rules. */
export function checkComponent(name: string, { properties = {} }: Schema): void {
  checkName('component', name)
  if (name === 'Surface') throw new TypeError('The component name "Surface" is reserved by the protocol. Rename it.')
  for (const [prop, schema] of Object.entries(properties)) {
    checkName(`${name} prop`, prop)
    if (/^child(ren)?$/.test(prop) && !schema.role) {
      throw new TypeError(
        `${name}.${prop} holds component ids. Declare it with ${prop}(), or as ChildList or ComponentId in JSON.`,
      )
    }
  }
}

/**
 * Defines a component once, for HTML, pictures, text, email and hydration.
 *
 * @example
 * const Badge = defineComponent({
 *   name: 'Badge',
 *   schema: z.object({ label: dynamic(z.string()) }),
 *   view: ({ label }) => <span class="badge">{label}</span>,
 *   css: '.badge { color: var(--a2ui-accent) }',
 * })
 */
export function defineComponent<Props extends z.ZodObject>(options: ComponentOptions<Props>): Component<Props> {
  const props = fromZod(options.schema, options.name)
  checkComponent(options.name, props)
  const reserved = COMMON_PROPS.find((prop) => props.properties?.[prop])
  if (reserved)
    throw new TypeError(`${options.name}.${reserved} is a prop that every component already has. Rename it.`)
  return { ...options, props }
}
