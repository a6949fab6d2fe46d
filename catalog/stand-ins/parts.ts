import type { ActionRef, Component, JsonObject, Node, Part } from '../../src/view/index.ts'
import { basicComponents } from '../basic/index.ts'
import { Link } from '../data/link.tsx'
import type { Reader } from './reader.ts'

const { Button, Column, Row, Text } = basicComponents

export type Piece = Part | Node

/** Draws a component from its props and the words of its name, or gives undefined if they do not fit. */
export type Draw = (read: Reader, words: string[]) => Part | undefined

export const part = (component: Component, props: JsonObject): Part => ({ component, props })

type Maybe = Piece | undefined | false | ''

export const present = (pieces: Maybe[]): Piece[] => pieces.filter(Boolean) as Piece[]

export const text = (words: string | undefined, variant?: string): Part | undefined =>
  words === undefined ? undefined : part(Text, { text: words, variant })

export const row = (pieces: Maybe[], props?: JsonObject): Part => part(Row, { children: present(pieces), ...props })

export const column = (pieces: Maybe[], props?: JsonObject): Part =>
  part(Column, { children: present(pieces), ...props })

/** One piece, or a column of several. */
export const stack = (pieces: Piece[]): Piece => (pieces.length === 1 ? (pieces[0] as Piece) : column(pieces))

export const button = (label: string, action: ActionRef | undefined, variant?: string): Part =>
  part(Button, { label, action, variant })

/** A long address with no text of its own shows only its host. */
export const link = (url: string, words?: string): Part =>
  part(Link, { url, text: words ?? (url.length > 60 ? /\/\/([^/?#]+)/.exec(url)?.[1] : undefined) })

/** The names that several rules read alike. */
export const NAMES = {
  title: 'title heading headline header cardtitle label name',
  subtitle: 'subtitle subheading subheader subhead subtext sublabel secondarytext tagline',
  body: 'text message body content description carddescription summary answer details detail bio',
  caption: 'caption helpertext helptext hint footnote note subtext subtitle sublabel description',
  label: 'label title name text',
  items: 'items data rows entries list values records',
  action: 'action onclick onpress ontap onselect *action',
  tone: 'tone *tone intent severity variant status type kind level color colour colorscheme',
}
