import type * as z from 'zod'
import type { ChatContext, ChatForm } from '../../src/view/index.ts'
import { Button } from '../basic/button.tsx'
import { Card } from '../basic/card.tsx'
import { Divider } from '../basic/divider.tsx'
import { Icon } from '../basic/icon.tsx'
import { Image } from '../basic/image.tsx'
import { Column, Row } from '../basic/layout.tsx'
import { hanging, List } from '../basic/list.tsx'
import { spoken } from '../basic/live/button.tsx'
import { isEmoji } from '../basic/live/icon.tsx'
import { EMAIL_WIDTHS } from '../basic/live/image.tsx'
import { markerOf } from '../basic/live/list.tsx'
import { AudioPlayer, Video } from '../basic/media.tsx'
import { Modal } from '../basic/modal.tsx'
import { Tabs } from '../basic/tabs.tsx'
import { Text } from '../basic/text.tsx'
import { type FormEntry, form, isRemote } from './form.ts'

export const textForm = ({ text, variant }: { text: string; variant: string }): ChatForm => ({
  type: 'text',
  text,
  markdown: true,
  level: Number(variant[1]) || undefined,
  subtle: variant === 'caption' || undefined,
})

export const cardForm = ({ title, subtitle, child, children }: z.output<typeof Card.schema>): ChatForm => ({
  type: 'group',
  kind: 'card',
  children: [
    title && textForm({ text: title, variant: 'h3' }),
    subtitle && textForm({ text: subtitle, variant: 'caption' }),
    child,
    children,
  ],
})

/** An icon with no label is decoration. */
export const iconForm = ({ name }: { name: unknown }, { node }: ChatContext): ChatForm =>
  typeof name === 'string' && (!name || isEmoji(name)) ? name : node.accessibility?.label

function mediaLink(url: string, label: string, { warn }: ChatContext): ChatForm {
  if (isRemote(url)) return { type: 'button', label, action: { href: url, inert: false } }
  warn('A message plays no media, so it is left out. Give an https URL.')
  return undefined
}

function listForm(props: z.output<typeof List.schema>, { node }: ChatContext): ChatForm {
  const { children, direction, listStyle } = props
  if (listStyle === 'none') return direction === 'horizontal' ? { type: 'group', kind: 'row', children } : children
  // Both services draw a list of their own, which can hold only words.
  const texts = node.children.flatMap(({ component, props: { text, variant } }) =>
    component === Text && variant === 'body' && text ? String(text) : [],
  )
  if (texts.length > 1 && texts.length === children.length) {
    const items = texts.map((text, index) => hanging(listStyle === 'ordered' ? markerOf(props, index) : '*', text))
    return { type: 'text', text: items.join('\n'), markdown: true }
  }
  return children.map((child, index) => ({ type: 'group', kind: 'row', children: [markerOf(props, index), child] }))
}

export const basicForms: FormEntry[] = [
  form(Text, textForm),
  form(Card, cardForm),
  form(Icon, iconForm),
  form(Image, ({ url, description, variant }, { node }) => ({
    type: 'image',
    url,
    alt: node.accessibility?.label ?? description ?? '',
    width: EMAIL_WIDTHS[variant],
    round: variant === 'avatar' || undefined,
  })),
  form(Video, ({ url, posterUrl }, context) => [
    posterUrl && { type: 'image', url: posterUrl, alt: context.say('Video') },
    mediaLink(url, context.say('Watch the video'), context),
  ]),
  form(AudioPlayer, ({ url, description }, context) => [description, mediaLink(url, context.say('Listen'), context)]),
  form(Row, ({ children }) => ({ type: 'group', kind: 'row', children })),
  form(Column, ({ children }) => children),
  form(List, listForm),
  form(Tabs, ({ tabs }) => tabs.map(({ title, child }) => [textForm({ text: title, variant: 'h4' }), child])),
  form(Modal, ({ trigger, content }) => [trigger, { type: 'group', kind: 'card', children: [content] }]),
  form(Divider, ({ axis }) => axis === 'horizontal' && { type: 'divider' }),
  form(Button, ({ child, label, text, variant, action }, context) => ({
    type: 'button',
    label: (child ? context.text(child) : (label ?? text)) || context.node.accessibility?.label || spoken(context.id),
    primary: variant === 'primary' || undefined,
    action,
  })),
]
