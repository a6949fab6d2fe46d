import { type ComponentChildren, createContext, type FunctionComponent, type VNode } from 'preact'
import { useContext } from 'preact/hooks'
import type { Target } from '../define/forms.ts'
import type { Child } from '../define/props.ts'
import type { EvalContext } from '../surface/evaluate.ts'
import type { Regional } from '../surface/format-date.ts'
import type { ActionRef, Node } from '../surface/node.ts'
import type { Say } from '../words/say.ts'
import type { ActionLink } from './button-address.ts'
import type { FieldState } from './field-state.ts'
import type { Icons } from './icons.ts'
import type { Direction } from './text-direction.ts'

/** Views that a host may supply for what is not a component. */
export interface StateViews {
  /** The surface has no root yet, or was deleted. */
  empty?: FunctionComponent
  /** A child that has not arrived. */
  loading?: FunctionComponent<{ id: string }>
  /** A view threw. */
  error?: FunctionComponent<{ id: string; type: string; error: unknown }>
  /** A component with no view. */
  unsupported?: FunctionComponent<{ id: string; type: string; props: Record<string, unknown>; children: Child[] }>
}

/** What the browser adds. */
export interface Live {
  /** The node's latest state. */
  current(node: Node): Node
  /** Calls back when the node with this key changes. Returns a function that stops it. */
  watch(key: string, redraw: () => void): () => void
  /** Calls back after each push and each edit, until the surface is disposed of. */
  subscribe(listener: () => void): unknown
  set(node: Node, prop: string, value: unknown): void
  /** Writes a value that a control chose for itself, which is no edit of the person's. */
  assume(node: Node, prop: string, value: unknown): void
  field(uid: string): FieldState
  run(node: Node, action: ActionRef): void
  evalContextOf(node: Node): EvalContext | undefined
}

/**
 * What a medium draws its own way: each replacement, by the part that it replaces. Parts are written for a browser,
 * which therefore has no kit and loads none of the code in `kits`.
 */
export type Kit = ReadonlyMap<unknown, unknown>

/** What is the same for every view of one surface. */
export interface Environment {
  /** Only for the context of views. What we draw ourselves differs by `kit`. */
  target: Target
  kit?: Kit
  regional: Regional
  direction: Direction
  idPrefix: string
  open: readonly string[]
  concealed: readonly string[]
  /** In an email, a PDF or a page with no script: where buttons lead that open no URL of their own. */
  link?: ActionLink
  /** Controls show their values, look inactive, and send nothing. */
  readOnly?: boolean
  icons: Icons
  /** The hosts whose images a text may show. */
  imageHosts?: string[]
  views?: StateViews
  live?: Live
  /** In a browser: the keys of views that the server could not draw. With no markup to adopt, they mount afterwards. */
  awaited?: Set<string>
  /** In a PDF, where nothing can be clicked open: every tab and Modal is shown, and buttons are links. */
  paged?: boolean
  /** In a PDF whose pages may still be turned: asks for so many more px of width. True if they will be. */
  turnPage?(lacking: number): boolean
  /** In a page that runs no script: all content can be reached without one, and a button is a link or is off. */
  scriptless?: boolean
  /** Marks each component's element with its key. */
  traced?: boolean
  /** In an email: asks for a picture of the content, and returns its number. */
  rasterise?(content: ComponentChildren, width: number): number
  /** In an email: the room that each child of a translated view has, by its key. */
  rooms?: Map<string, number>
  /** Draws a component that has no view. It is passed in, so that a page need not load it for a plain form. */
  unknownBox(node: Node, children: Child[]): VNode
  /** Draws plain text with no figure broken across lines. It is passed in for the same reason. */
  keepFigures(text: string): ComponentChildren
  onViewError(node: Node, error: unknown): void
}

export const EnvironmentContext = createContext(undefined as unknown as Environment)

export const useEnvironment = (): Environment => useContext(EnvironmentContext)

export const useIcons = (): Icons => useEnvironment().icons

export const useSay = (): Say => useEnvironment().regional.say

export const useReadOnly = (): boolean => Boolean(useEnvironment().readOnly)

export const nodeOf = (child: unknown): Node | undefined => (child as VNode<{ node?: Node }> | undefined)?.props?.node

/** The medium's replacement for a part, or else the part. */
export const fromKit = <Part>({ kit }: Environment, part: Part): Part => (kit?.get(part) as Part) ?? part

/** An entry of a kit. */
export const replace = <Part>(part: Part, replacement: NoInfer<Part>): [unknown, unknown] => [part, replacement]

const primitives = new WeakSet<object>()

/**
 * Makes a component that a kit may replace. It passes its remaining props to one element, so it can be a view's root
 * without a wrapper.
 */
export function primitive<Props, Drawn>(draw: (props: Props) => Drawn): (props: Props) => Drawn {
  const Primitive = (props: Props): Drawn => ((useEnvironment().kit?.get(Primitive) as typeof draw) ?? draw)(props)
  primitives.add(Primitive)
  return Primitive
}

export const isPrimitive = (type: unknown): boolean => primitives.has(type as object)

export const classes = (...names: unknown[]): string => names.filter(Boolean).join(' ')
