// What an agent would send.
const surfaceId = 'release'
const version = 'v0.9'

const button = (name: string, text: string, variant: string): object[] => [
  {
    id: name,
    component: 'Button',
    variant,
    child: `${name}_label`,
    action: { event: { name, context: { release: { path: '/release' } } } },
  },
  { id: `${name}_label`, component: 'Text', text },
]

export const approvalCard: object[] = [
  {
    version,
    createSurface: { surfaceId, catalogId: 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json' },
  },
  {
    version,
    updateComponents: {
      surfaceId,
      components: [
        { id: 'root', component: 'Card', child: 'body' },
        { id: 'body', component: 'Column', children: ['title', 'status', 'decision'] },
        {
          id: 'title',
          component: 'Text',
          variant: 'h3',
          text: { call: 'formatString', args: { value: 'Release ${/release}' } },
        },
        { id: 'status', component: 'Text', text: { call: 'formatString', args: { value: 'Status: **${/status}**' } } },
        { id: 'decision', component: 'Row', children: ['approve', 'reject'] },
        ...button('approve', 'Approve', 'primary'),
        ...button('reject', 'Reject', 'default'),
      ],
    },
  },
  { version, updateDataModel: { surfaceId, value: { release: '2.4', status: 'pending' } } },
]

export const decided = (status: string): object[] => [
  { version, updateDataModel: { surfaceId, path: '/status', value: status } },
  {
    version,
    updateComponents: {
      surfaceId,
      components: [{ id: 'decision', component: 'Text', variant: 'caption', text: 'Your decision is recorded.' }],
    },
  },
]
