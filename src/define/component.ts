import type { ComponentChildren } from 'preact'
import type * as z from 'zod'
import type { Budget } from '../shared/limits.ts'
import type { Node } from '../surface/node.ts'
import type { Passage } from '../typeset/passage.ts'
import type { Say } from '../words/say.ts'
import type { ChatContext, ChatForm } from './chat-form.ts'
import { drawForm, type FormContext } from './forms.ts'
import { type Compiled, fromZod } from './from-zod.ts'
import type { Layout } from './layout.ts'
import { COMMON_PROPS, checkName } from './names.ts'
import type { Child } from './props.ts'
import type { Schema } from './schema.ts'

/** Lets a `problem` count the work of looking against the request's limits. */
export type ProblemContext = Pick<Budget, 'spend'>

/** What both views and text forms know about the place they are drawn in. */
export interface CommonContext {
  /** @internal */
  node: Node
  /** The component's id. */
  id: string
  locale: string
  timeZone: string | undefined
  /** @internal Our own words, in the reader's language. */
  say: Say
  /** Whether the `open` option names this component or, when given one, that child. */
  isOpen(child?: Child): boolean
  /** A child's component name. */
  typeOf(child: Child | undefined): string | undefined
  /** Whether this component had a secret value, which was removed. */
  concealed: boolean
  /** Formats a moment with a Unicode TR35 pattern, in the locale and time zone. */
  formatDate(value: unknown, pattern: string): string
}

/** A name that is written out must be one of the schema's. One that is only known as a `string` cannot be checked. */
type PropName<Props, Name> = string extends Name ? Name : Name extends keyof Props ? Name : keyof Props

/** A prop as the data model holds it, which is the schema's input wherever that is transformed. */
type Stored<Props extends z.ZodObject> = {
  [Name in keyof Props['shape']]: z.output<Props['shape'][Name]> extends z.input<Props['shape'][Name]>
    ? z.output<Props['shape'][Name]>
    : z.input<Props['shape'][Name]>
}

/** A value of a wider type may still be right, as a `string` from a control may be for an enum. */
type Update<Current, Given> =
  Current | null | undefined | ((current: Current) => Current) | (NonNullable<Current> extends Given ? Given : never)

export interface ViewContext<Props = Record<string, unknown>> extends CommonContext, FormContext {
  /** This is for a PDF or a page with no script, where no handler runs, so show everything. */
  paged: boolean
  /** A DOM id that no other element of the host page has. */
  uid: string
  /** An estimate of the room available, in CSS pixels, for what must choose a size. */
  width: number
  /** Inside a button, where only phrasing content is valid. */
  inline: boolean
  /** The way that the surface reads, by its locale or its text. */
  direction: 'ltr' | 'rtl'
  /** The agent's accessibility attributes, for a component that sets `labelsItself`. */
  aria: { 'aria-label'?: string; 'aria-description'?: string }
  /**
   * Writes a value, or a function of the current one, to a prop's binding. An unbound prop keeps it locally.
   * Does nothing on the server.
   */
  set<Name extends string, const Given>(
    prop: PropName<Props, Name>,
    value: Update<Name extends keyof Props ? Props[Name] : unknown, Given>,
  ): void
}

export interface TextContext extends CommonContext {
  /** A child's own text. */
  text(child: Child | undefined): string
  /** The reader cannot interact, as in an email, so nothing should be left behind a tab. */
  expanded: boolean
  /** The text stands for the whole surface, so it spells out where links lead. A title, a label or alt text does not. */
  addresses?: boolean
}

/** A function that is compared as loosely as a method is, so that any component fits a list of `Component`. */
type Method<Args extends unknown[], Result> = { method(...args: Args): Result }['method']

export interface ComponentOptions<Props extends z.ZodObject, Secret extends string = string> {
  name: string
  /** Tells the agent when to use the component. */
  description?: string
  schema: Props
  /** Draws the component wherever it has no other form. It may use hooks. */
  view(props: z.output<Props>, context: ViewContext<Stored<Props>>): ComponentChildren
  /** Markup for pictures and PDF, where nothing scrolls or takes input. The default is the view. */
  picture?(props: z.output<Props>, context: ViewContext<Stored<Props>>): ComponentChildren
  /** Plain CSS, scoped to surfaces for you. A sheet that several components list is sent once. */
  css?: string | string[]
  /** Plain text. The default is the text props and the children, in the schema's order. */
  text?(props: z.output<Props>, context: TextContext): string
  /** Markup for mail clients, or `'view'` if the view is fit for them. The default is a picture of the view. */
  email?: 'view' | Method<[props: z.output<Props>, context: ViewContext<Stored<Props>>], ComponentChildren>
  /** What it is made of in Slack and Teams. The default is a picture of the view, or its text. */
  chat?(props: z.output<Props>, context: ChatContext): ChatForm
  /** The props whose values must appear in no output. */
  secrets?(props: z.output<Props>): PropName<Props['shape'], Secret>[]
  /** Names a problem that only resolved values show, such as a path that cannot be drawn. */
  problem?(props: z.output<Props>, context?: ProblemContext): string | undefined
  /** The Material symbol that the view draws, which is checked and loaded first. */
  icon?(props: z.output<Props>): string | undefined
  /** @internal What the view typesets. The default is the formulas, code and diagrams in its texts, read as Markdown. */
  passages?(props: z.output<Props>): Passage[]
  /** The view puts `context.aria` on its own control, rather than having it put on its root. */
  labelsItself?: boolean
  /**
   * The view is ordinary HTML and CSS, written for a browser with no thought of pictures or email. Its root gets
   * `data-a2ui-plain`, and each format translates what is inside.
   */
  plainHtml?: boolean
  /** Hints for the row or the column that holds it. */
  layout?: Layout | Method<[props: z.output<Props>], Layout>
}

export interface Component<Props extends z.ZodObject = z.ZodObject> extends ComponentOptions<Props> {
  /** @internal */
  readonly props: Schema
  /** @internal */
  readonly zod: Omit<Compiled, 'schema'>
  /** @internal The component whose view it has. The built-in chat forms are found through it, on the server. */
  inherits?: { base: Component; toBase(props: Record<string, unknown>): Record<string, unknown> }
  /** @internal For a view that asks for children by id: the strings that may be ids, though the schema does not say so. */
  mayName?(wire: Record<string, unknown>): string[]
  /** @internal It was bundled with a window of ours, so on a server its code has no network and no real timers. */
  ownWindow?: boolean
}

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

/** Checks a component's definition, and compiles its schema. */
export function defineComponent<Props extends z.ZodObject, Secret extends string = string>(
  options: ComponentOptions<Props, Secret>,
): Component<Props> {
  const { schema: props, ...zod } = fromZod(options.schema, options)
  checkComponent(options.name, props)
  const reserved = COMMON_PROPS.find((prop) => props.properties?.[prop])
  if (reserved)
    throw new TypeError(`${options.name}.${reserved} is a prop that every component already has. Rename it.`)
  // The result's `view` stands for every form, so that a view which wraps or replaces it is right in every medium.
  const { picture: _, secrets, ...others } = options
  const view: Component<Props>['view'] = (values, context) => drawForm(options, values, context)
  return { ...others, view, secrets: secrets as Component<Props>['secrets'], props, zod }
}
