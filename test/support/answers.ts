import { Window } from 'happy-dom'
import { button, call, column, surface, text } from './messages.ts'

export const ANSWERING = { apiKey: 'k', signingKey: 's'.repeat(32), publicUrl: 'https://cards.example', log: false }

const bound = (name) => ({ path: `/${name}` })
const event = (name, context) => ({ action: { event: { name, context } } })

/** Approve reads every input, and needs a note. Reject reads nothing. */
export const expense = surface(
  column(
    text('title', 'Expense <b>4471</b>', { variant: 'h3' }),
    {
      id: 'note',
      component: 'TextField',
      label: 'Note',
      value: bound('note'),
      checks: [{ condition: call('required', { value: bound('note') }), message: 'Say why' }],
    },
    { id: 'pin', component: 'TextField', variant: 'obscured', label: 'PIN', value: bound('pin') },
    { id: 'urgent', component: 'CheckBox', label: 'Urgent', value: bound('urgent') },
    { id: 'share', component: 'Slider', label: 'Share', min: 0, max: 100, value: bound('share') },
    {
      id: 'team',
      component: 'ChoicePicker',
      label: 'Team',
      variant: 'mutuallyExclusive',
      options: ['Sales', 'Design'].map((label) => ({ label, value: label.toLowerCase() })),
      value: bound('team'),
    },
    [
      { id: 'buttons', component: 'Row', children: ['approve', 'reject'] },
      ...button('approve', 'Approve', 'approve', {
        variant: 'primary',
        ...event(
          'approve',
          Object.fromEntries(['note', 'pin', 'urgent', 'share', 'team'].map((name) => [name, bound(name)])),
        ),
      }),
      ...button('reject', 'Reject', 'reject'),
    ],
  ),
  { note: '', pin: '', urgent: true, share: 40, team: ['sales'] },
)

/** The paths of an email's answer links, in its order. */
export const linksIn = (html): string[] => [...new Set<string>(html.match(/\/v1\/answer\/[\w.-]+/g))]

export function documentOf(html): any {
  const { document } = new Window({ settings: { disableCSSFileLoading: true } })
  document.write(html)
  return document
}

export const posting = (entries = {}) => ({ method: 'POST', body: new URLSearchParams(entries) })
