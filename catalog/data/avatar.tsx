import type { VNode } from 'preact'
import * as z from 'zod'
import {
  Cell,
  defineComponent,
  dynamic,
  LayoutTable,
  longestWord,
  Phrase,
  Picture,
  textDirection,
} from '../../src/view/index.ts'
import { Glyph, glyphCss } from '../basic/glyph.tsx'
import { joined } from './wording.ts'

export const SIZES = { small: 28, medium: 40, large: 64 }

const schema = z.object({
  name: dynamic(z.string()).optional(),
  url: dynamic(z.url()).optional().describe('A photo. Without one, the initials are shown.'),
  subtitle: dynamic(z.string()).optional().describe('A role, an address or a status.'),
  size: z.enum(['small', 'medium', 'large']).default('medium'),
})

type Props = z.output<typeof schema>

/** Two letters only in scripts with capitals: in others they would join or read as a word. */
function initialsOf(name = ''): string {
  const letters = name.replace(/\([^()]*\)/g, '').match(/(?<=^|\s)\p{L}/gu) ?? []
  const first = letters[0] ?? ''
  return (/\p{Cased}/u.test(first) && letters.length > 1 ? first + letters.at(-1) : first).toUpperCase()
}

const wordsOf = ({ name, subtitle }: Props): VNode | undefined =>
  name || subtitle ? (
    <div class="a2ui-avatar-words">
      {name && (
        <div class="a2ui-avatar-name" dir={textDirection(name)}>
          <Phrase text={name} />
        </div>
      )}
      {subtitle && (
        <div class="a2ui-avatar-subtitle" dir={textDirection(subtitle)}>
          <Phrase text={subtitle} />
        </div>
      )}
    </div>
  ) : undefined

function faceOf({ name, url, size }: Props, withFallback: boolean): VNode {
  const face = `a2ui-face a2ui-face-${size}`
  if (url && !withFallback) return <Picture src={url} alt="" class={face} />
  const initials = (
    <span class={`${face} a2ui-initials`} aria-hidden="true" data-a2ui-fallback={url ? '' : undefined}>
      {initialsOf(name) || <Glyph name="person" />}
    </span>
  )
  if (!url) return initials
  // A picture keeps the photo, or the initials if the photo cannot be had.
  return (
    <span class={`a2ui-picture ${face}`}>
      {initials}
      <img src={url} alt="" style="object-fit:cover" />
    </span>
  )
}

const drawAvatar = (props: Props, withFallback: boolean): VNode => (
  <div class="a2ui-avatar">
    {faceOf(props, withFallback)}
    {wordsOf(props)}
  </div>
)

export const Avatar = defineComponent({
  name: 'Avatar',
  description: 'A person or a team: a round photo or initials, with the name and a subtitle beside it.',
  schema,
  view: (props) => drawAvatar(props, false),
  picture: (props) => drawAvatar(props, true),
  text: ({ name, subtitle }) => joined(', ', name, subtitle),
  email: (props) => (
    <LayoutTable>
      <tr>
        <Cell valign="middle">
          {props.url ? (
            <Picture
              src={props.url}
              alt=""
              class={`a2ui-face-${props.size} a2ui-face`}
              emailWidth={SIZES[props.size]}
            />
          ) : (
            <div class={`a2ui-initials a2ui-face-${props.size}`} aria-hidden="true">
              {initialsOf(props.name) || '\u00A0'}
            </div>
          )}
        </Cell>
        <Cell valign="middle" style="padding:0 10px">
          {wordsOf(props)}
        </Cell>
      </tr>
    </LayoutTable>
  ),
  layout: ({ name, subtitle, size }) =>
    name || subtitle
      ? { kind: 'small', minWidth: SIZES[size] + 10 + 8 * Math.max(10, longestWord(name), longestWord(subtitle)) }
      : { kind: 'small', width: SIZES[size] },
  css: [
    glyphCss,
    `
.a2ui-avatar { display: flex; align-items: center; gap: 10px; min-width: 0; min-height: 0 }
.a2ui-face { flex: none; --a2ui-corner: 32px }
.a2ui-face-email { border-radius: 32px }
.a2ui-face-small { width: 28px; height: 28px; font-size: 11px; line-height: 28px }
.a2ui-face-medium { width: 40px; height: 40px; font-size: 15px; line-height: 40px }
.a2ui-face-large { width: 64px; height: 64px; font-size: 23px; line-height: 64px }
.a2ui-initials { display: flex; align-items: center; justify-content: center; border-radius: 32px; background-color: var(--a2ui-tint); color: var(--a2ui-accent); font-weight: 600; text-align: center }
.a2ui-initials > .a2ui-glyph { width: 20px; height: 20px }
.a2ui-avatar-words { display: flex; flex-direction: column; min-width: 0; min-height: 0; overflow-wrap: anywhere }
.a2ui-avatar-name { font-size: 15px; line-height: 20px; font-weight: 600 }
.a2ui-avatar-subtitle { font-size: 13px; line-height: 18px; color: var(--a2ui-muted) }
.a2ui-row.a2ui-row > .a2ui-avatar { flex: 0 1 auto; min-width: 0; max-width: 100% }
`,
  ],
})
