// Stands in for an agent, which asks about an expense.
const catalogId = 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json'

const text = (id: string, value: string, variant = 'body'): object => ({ id, component: 'Text', text: value, variant })

const bound = (...names: string[]): object => Object.fromEntries(names.map((name) => [name, { path: `/${name}` }]))

const components = [
  { id: 'root', component: 'Card', child: 'body' },
  { id: 'body', component: 'Column', children: ['title', 'summary', 'budget', 'payOn', 'note', 'receipts', 'buttons'] },
  text('title', 'Expense #4411: $1,280', 'h3'),
  text('summary', 'Priya Nair asks to be repaid for flights and two nights in Lisbon.'),
  {
    id: 'budget',
    component: 'ChoicePicker',
    label: 'Budget',
    value: { path: '/budget' },
    options: [
      { label: 'Travel', value: 'travel' },
      { label: 'Training', value: 'training' },
    ],
  },
  { id: 'payOn', component: 'DateTimeInput', label: 'Pay on', enableDate: true, value: { path: '/payOn' } },
  { id: 'note', component: 'TextField', label: 'Comment', value: { path: '/note' } },
  { id: 'receipts', component: 'CheckBox', label: 'I have seen the receipts', value: { path: '/receipts' } },
  { id: 'buttons', component: 'Row', children: ['approve', 'reject'] },
  {
    id: 'approve',
    component: 'Button',
    variant: 'primary',
    child: 'approve-label',
    checks: [{ condition: { path: '/receipts' }, message: 'Look at the receipts before you approve.' }],
    action: { event: { name: 'approve', context: bound('claim', 'budget', 'payOn', 'note', 'receipts') } },
  },
  text('approve-label', 'Approve'),
  {
    id: 'reject',
    component: 'Button',
    child: 'reject-label',
    action: { event: { name: 'reject', context: bound('claim', 'note') } },
  },
  text('reject-label', 'Reject'),
]

/** `claim` is never shown. It comes back with the answer, and tells the host what was answered. */
export const question = (surfaceId: string): object[] => [
  { version: 'v0.9', createSurface: { surfaceId, catalogId } },
  { version: 'v0.9', updateComponents: { surfaceId, components } },
  {
    version: 'v0.9',
    updateDataModel: {
      surfaceId,
      value: { claim: 'claim-7f3a', note: '', budget: ['travel'], payOn: '', receipts: false },
    },
  },
]
