import { describe, expect, test } from 'vitest'
import { createApp, createRenderer } from '../../src/entries/node.ts'
import { surface, text, update, write } from '../support/messages.ts'
import { scratch } from '../support/processes.ts'

const renderer = createRenderer()
const SECRET = '7391046285'

describe('an input that is cut off', () => {
  const send = { event: { name: 'send', context: { code: { path: '/code' }, order: { path: '/orderId' } } } }
  const shown = [
    { id: 'root', component: 'Column', children: ['title', 'send', 'pw'] },
    text('title', { path: '/title' }),
    text('label', 'Send'),
    { id: 'send', component: 'Button', child: 'label', action: send },
  ]
  const last = { id: 'pw', component: 'TextField', value: { path: '/code' }, label: 'Key', variant: 'obscured' }
  const [create] = surface([])
  const messages = [
    create,
    write('/', { title: 'Sign in', code: SECRET, orderId: 'A7' }),
    update(shown),
    update([last]),
  ]

  test.each([
    ['a list', JSON.stringify(messages)],
    ['lines', messages.map((message) => JSON.stringify(message)).join('\n')],
  ])('holds no secret wherever %s is cut', async (_, whole) => {
    for (let end = whole.indexOf('"label"'); end <= whole.length; end++) {
      const { surfaces } = await renderer.json(whole.slice(0, end))
      expect([end, JSON.stringify(surfaces).includes(SECRET)]).toEqual([end, false])
      expect(surfaces[0].dataModel.title).toBe('Sign in')
    }
  })

  test.each([false, true])(
    'holds no secret of a field that comes after `until`, with transcript %s',
    async (transcript) => {
      const whole = [...messages.slice(0, 3), update([text('pw', 'Soon')]), update([last])]
      expect(JSON.stringify(await renderer.json(whole, { until: 4, transcript })).includes(SECRET)).toBe(false)
    },
  )

  test('keeps the ids that its actions send', async () => {
    const { dataModel } = (await renderer.json(messages.slice(0, 3))).surfaces[0]
    expect(dataModel).toEqual({ title: 'Sign in', orderId: 'A7' })
  })

  test('leaves the actions of an earlier, whole card as they were', async () => {
    const earlier = [...messages.slice(0, 3), update([text('pw', 'Done')])]
    const later = JSON.stringify(update([text('root', 'Next'), text('more', 'Cut')], 't')).slice(0, -12)
    const { surfaces } = await renderer.json(`${JSON.stringify(earlier)}\n${later}`)
    expect(surfaces[0].dataModel.code).toBe(SECRET)
  })

  test('has all its data once a snapshot of it is continued', async () => {
    const app = createApp({ store: scratch(), log: false })
    const post = async (path, body) =>
      (await (await app.request(`/v1/snapshots${path}`, { method: 'POST', body: JSON.stringify(body) })).json()).id
    const id = await post(`/${await post('', messages.slice(0, 3))}/messages`, [
      update([text('pw', { path: '/code' })]),
    ])
    expect(await (await app.request(`/v1/snapshots/${id}.txt`)).text()).toContain(SECRET)
  })
})
