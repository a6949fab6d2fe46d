import * as z from 'zod'
import { defineComponent, dynamic, Phrase, safeLink, textDirection } from '../../src/view/index.ts'
import { joined } from './wording.ts'

export const Link = defineComponent({
  name: 'Link',
  description: 'A link to a page, an email address or a phone number. Use a Button for an action.',
  schema: z.object({
    text: dynamic(z.string()).optional().describe('By default, the address.'),
    url: dynamic(z.url()).describe('An absolute http, https, mailto or tel URL.'),
  }),
  view({ text, url }, { inline, aria }) {
    const href = safeLink(url)
    const words = text || href?.replace(/^(https:\/\/|mailto:|tel:)|\/$/g, '') || ''
    const Tag = inline ? 'span' : 'p'
    return (
      <Tag class={joined(' ', 'a2ui-text', /\S{15}/.test(words) && 'a2ui-long')} dir={textDirection(words)}>
        {/* Inside a button, a link would be a control within a control. */}
        {href && !inline ? (
          <a class="a2ui-md-link" href={href} target="_blank" rel="noopener noreferrer nofollow" {...aria}>
            <Phrase text={words} />
          </a>
        ) : (
          <Phrase text={words} />
        )}
      </Tag>
    )
  },
  text({ text, url }) {
    const href = safeLink(url)
    return text && href && text !== url ? `${text} (${href})` : text || href || ''
  },
  problem: ({ url }) =>
    url && !safeLink(url) ? 'Link.url cannot be linked to. Give an http, https, mailto or tel URL.' : undefined,
  email: 'view',
  labelsItself: true,
  layout: ({ text, url }) => ({ kind: 'text', text: text || url }),
})
