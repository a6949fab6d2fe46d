import type { ComponentChildren, VNode } from 'preact'
import * as z from 'zod'
import { literal } from '../../../catalog/chat/form.ts'
import type { ChatPart } from '../../define/chat-form.ts'
import { defineComponent } from '../../define/component.ts'
import type { Say } from '../../words/say.ts'
import { useSay } from '../environment.ts'
import { linkText } from '../markdown/plain-text.ts'
import { Picture } from '../primitives/picture.tsx'
import { Side, Sign, Snug } from './side.tsx'

const attachment = z.object({
  kind: z.enum(['file', 'image', 'source']),
  name: z.string(),
  mediaType: z.string().optional(),
  url: z.string().optional(),
})

/** Its address is safe already: a web address or, for an image, a data URI. */
export type Attachment = z.output<typeof attachment>

const KINDS = { file: 'File', image: 'Image', source: 'Source' } as const
const PHOTO_WIDTH = 216

const linkOf = ({ url }: Attachment): string | undefined => (url?.startsWith('http') ? url : undefined)
const photoOf = ({ kind, url }: Attachment): string | undefined => (kind === 'image' ? url : undefined)
const isNamed = ({ kind, name }: Attachment, say: Say): boolean => name !== say(KINDS[kind])

/** Where a source's link leads, which its title could lie about, or a file's format. */
function detailOf(item: Attachment): string | undefined {
  const { kind, name, mediaType = '', url } = item
  if (kind === 'source') return url && new URL(url).host.replace(/^www\./, '')
  const format = /\.([a-z][a-z\d]{1,4})$/i.exec(name) ?? /\/(?:x-)?([a-z\d]{2,4})\b(?![.-])/i.exec(mediaType)
  return format?.[1]?.toUpperCase()
}

function Linked({
  item,
  class: name,
  children,
}: {
  item: Attachment
  class: string
  children: ComponentChildren
}): VNode {
  const href = linkOf(item)
  return href ? (
    <a class={name} href={href} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </a>
  ) : (
    <span class={name}>{children}</span>
  )
}

const Photo = ({ item, src }: { item: Attachment; src: string }): VNode => (
  <div class="a2ui-photo">
    <Picture src={src} alt={item.name} fit="contain" class="a2ui-photo-box" emailWidth={PHOTO_WIDTH} />
    {isNamed(item, useSay()) && (
      <div class="a2ui-photo-name a2ui-aside">
        <Linked item={item} class="a2ui-photo-link">
          {item.name}
        </Linked>
      </div>
    )}
  </div>
)

function chip(item: Attachment): VNode {
  const detail = detailOf(item)
  return (
    <Linked item={item} class="a2ui-attachment a2ui-attachment-row">
      <span class="a2ui-attachment-sign">
        <Sign name={item.kind === 'source' ? 'globe' : 'file'} />
      </span>
      <span class="a2ui-attachment-words">
        <span class="a2ui-attachment-name">{item.name}</span>
        {detail && <span class="a2ui-aside">{detail}</span>}
      </span>
    </Linked>
  )
}

const mailChip = (item: Attachment, say: Say): VNode => (
  <Snug class="a2ui-attachment">
    <Linked item={item} class={linkOf(item) ? 'a2ui-attachment-name a2ui-md-link' : 'a2ui-attachment-name'}>
      {item.name}
    </Linked>
    <div class="a2ui-aside">
      {[isNamed(item, say) && say(KINDS[item.kind]), detailOf(item)].filter(Boolean).join(' · ')}
    </div>
  </Snug>
)

const prefixOf = (item: Attachment, say: Say): string => (isNamed(item, say) ? `${say(KINDS[item.kind])}: ` : '')

function chatPart(item: Attachment, say: Say): ChatPart {
  const [photo, link] = [photoOf(item), linkOf(item)]
  const prefix = prefixOf(item, say)
  if (photo) return { type: 'image', url: photo, alt: prefix + item.name }
  const name = link ? `[${literal(item.name)}](<${literal(link)}>)` : item.name
  return {
    type: 'text',
    text: (link && prefix ? `${literal(prefix)} ` : prefix) + name,
    markdown: Boolean(link),
    subtle: true,
  }
}

const schema = z.object({ role: z.enum(['user', 'assistant']), items: z.array(attachment) })

const viewWith =
  (draw: (item: Attachment, say: Say) => VNode) =>
  ({ role, items }: z.output<typeof schema>, { say }: { say: Say }): VNode => (
    <Side speaker={role}>
      {items.map((item) => {
        const src = photoOf(item)
        return src ? <Photo item={item} src={src} /> : draw(item, say)
      })}
    </Side>
  )

/** Files, images or sources that follow one another. */
export const Attachments = defineComponent({
  name: 'Attachments',
  schema,
  view: viewWith(chip),
  email: viewWith(mailChip),
  text: ({ items }, { addresses, say }) =>
    items.map((item) => prefixOf(item, say) + linkText(item.name, (addresses && linkOf(item)) || '')).join('\n'),
  chat: ({ items }, { say }) => items.map((item) => chatPart(item, say)),
})
