import { button, column, surface, text } from './messages.ts'

export const NAME = { name: { path: '/name' } }

export const field = (props = {}) => ({
  id: 'field',
  component: 'TextField',
  label: 'Name',
  value: NAME.name,
  ...props,
})

/** A button that has one word for its id, its label and its action. */
export const sender = (word, context: object = NAME) =>
  button(word, word, word, { action: { event: { name: word, context } } })

/** A field for `/name`, a text of `/status`, and the buttons `send`, which reads the name, and `cancel`. */
export const form = (data, props?, more?) =>
  surface(column(field(props), text('status', { path: '/status' }), sender('send'), sender('cancel', {})), data, more)

/** A row for each item: its `title`, a field for its `note`, and a button `send` that reads both. */
export const rows = (list, props = {}) =>
  surface(
    [
      { id: 'root', component: 'List', children: { componentId: 'row', path: '/rows' } },
      { id: 'row', component: 'Column', children: ['title', 'field', 'send'] },
      text('title', { path: 'title' }),
      field({ value: { path: 'note' }, ...props }),
      ...sender('send', { title: { path: 'title' }, note: { path: 'note' } }),
    ],
    { rows: list },
  )
