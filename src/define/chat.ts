// What a message in Slack or Teams is made of, in words that belong to neither.

export type ChatService = 'slack' | 'teams'

export interface ChatText {
  type: 'text'
  text: string
  /** The text is Markdown, which may hold headings, lists, code and tables. Otherwise it is shown as it is. */
  markdown?: boolean
  /** It is a heading of this level, from 1 to 6. */
  level?: number
  subtle?: boolean
}

/** Labels and values are plain text. */
export interface ChatFacts {
  type: 'facts'
  facts: { label: string; value: string }[]
}

/** Cells are plain text, and each row has one for each column. */
export interface ChatTable {
  type: 'table'
  columns: { label: string; align?: 'left' | 'center' | 'right' }[]
  rows: string[][]
}

/** Slack draws it if it can. Otherwise the whole component is a picture, or its text. */
export interface ChatChart {
  type: 'chart'
  kind: 'bar' | 'line' | 'area' | 'pie' | 'scatter'
  title?: string
  description?: string
  labels: string[]
  /** Each has a value for each label. A null is a gap. */
  series: { name?: string; values: (number | null)[] }[]
  /** Where each label stands, from 0 to 1, if they are not evenly spaced. Slack cannot draw that. */
  positions?: number[]
  stacked?: boolean
  xLabel?: string
  yLabel?: string
}

export interface ChatImage {
  type: 'image'
  url: string
  alt: string
  /** The width to show it at, in CSS pixels, if that is less than the message's. */
  width?: number
  round?: boolean
}

/** It has a `token`, which the service posts back with the inputs, or else a `url` to open. */
export interface ChatButton {
  type: 'button'
  label: string
  primary?: boolean
  token?: string
  url?: string
  /** The names of the inputs whose entries the token takes. */
  inputs?: string[]
}

interface ChatInput {
  /** What the service calls the input when it posts its value. */
  name: string
  /** Plain text, which may be empty. */
  label: string
}

export interface ChatField extends ChatInput {
  type: 'field'
  kind: 'text' | 'long' | 'number' | 'secret'
  /** Always empty for a secret. */
  value: string
  placeholder?: string
}

export interface ChatChoice extends ChatInput {
  type: 'choice'
  multiple: boolean
  /** Once collected, a value is short, not empty and has no comma, so either service can carry it. */
  options: { label: string; value: string; selected: boolean }[]
  filterable?: boolean
}

export interface ChatCheckbox extends ChatInput {
  type: 'checkbox'
  value: boolean
}

export interface ChatDate extends ChatInput {
  type: 'date'
  kind: 'date' | 'time' | 'datetime'
  /** As `yyyy-MM-dd`, in the render's time zone. So are `min` and `max`, which are `HH:mm` for a time alone. */
  date?: string
  /** As `HH:mm`. */
  time?: string
  min?: string
  max?: string
}

export interface ChatSlider extends ChatInput {
  type: 'slider'
  min: number
  max: number
  /** Without one, the field starts empty. */
  value?: number
}

export interface ChatDivider {
  type: 'divider'
}

export interface ChatGroup<Element = ChatElement> {
  type: 'group'
  kind: 'row' | 'column' | 'card'
  children: Element[]
}

/** A component's own Block Kit blocks, or Adaptive Card elements. They are sent as they are. */
export interface ChatRaw {
  type: 'raw'
  elements: Record<string, unknown>[]
}

export type ChatInputElement = ChatField | ChatChoice | ChatCheckbox | ChatDate | ChatSlider

export type ChatContent = ChatText | ChatFacts | ChatTable | ChatImage | ChatDivider | ChatRaw

/** What a surface becomes, for a service's writer to turn into its JSON. */
export type ChatElement = (ChatContent | ChatButton | ChatInputElement | ChatGroup) & {
  /** Where it came from, for a warning. */
  source?: { surfaceId: string; componentId: string }
  /** Its share of a row's width. */
  weight?: number
}
