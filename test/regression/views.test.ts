import { existsSync, readFileSync } from 'node:fs'
import { h } from 'preact'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { check, describeOutcome } from '../../snapshots/regression/check.ts'
import { findGaps } from '../../snapshots/regression/coverage.ts'
import { storiesOf } from '../../snapshots/regression/stories.ts'
import { toJunit } from '../../snapshots/regression/summary.ts'
import { basicCatalog, defineCatalog, defineComponent, dynamic } from '../../src/entries/catalog.ts'
import { createRenderer } from '../../src/entries/node.ts'
import { nodePlatform } from '../../src/platform/node.ts'
import { resolveConfig } from '../../src/settings/config.ts'
import { BASIC, column, surface, text } from '../support/messages.ts'
import { scratch } from '../support/processes.ts'

const lines = surface(column(...[1, 2, 3, 4, 5].map((n) => text(`line${n}`, `Line ${n}`, { variant: 'caption' }))))
const run = (baseline, config, write, input = lines) =>
  check(resolveConfig(config, nodePlatform()), { input, baseline, options: { scale: 1 }, write })

const { component: Text } = basicCatalog.components.get('Text')
const withText = (change) => ({
  catalogs: [
    defineCatalog({
      id: BASIC,
      name: 'basic',
      extends: [basicCatalog],
      components: [defineComponent({ ...Text, ...change })],
    }),
  ],
})

test('a view that throws fails with its error, and no update accepts it', async () => {
  const baseline = `${scratch()}/lines.png`
  const broken = withText({
    view() {
      throw new Error('no such price')
    },
  })
  const failure = { status: 'failed', notes: [expect.stringContaining('no such price')] }
  expect(await run(baseline, broken, 'all')).toMatchObject(failure)
  expect(existsSync(baseline)).toBe(false)
  await run(baseline, {}, 'all')
  const good = readFileSync(baseline)
  expect(await run(baseline, broken, 'all')).toMatchObject(failure)
  expect(readFileSync(baseline)).toEqual(good)
})

test('a changed token or rule is named once, and a token hides no other cause', async () => {
  const baseline = `${scratch()}/lines.png`
  await run(baseline, {}, 'all')
  const themes = { light: { tokens: { muted: '#aa0000' } } }
  const causes = async (config) => describeOutcome(await run(baseline, config, 'none')).slice(0, -1)
  expect(await causes({ themes })).toEqual([
    'The token `muted` changed: `#5d6573` → `#aa0000`. It restyles 5 components: `line1`, `line2`, `line3` and 2 more (Text).',
  ])
  const faded = withText({ css: [Text.css, '.a2ui-caption { opacity: 0.5 }'].flat() })
  expect(await causes({ ...faded, themes })).toEqual([
    expect.stringMatching(/^`line1`, `line2`, `line3` and 2 more \(Text\): restyled.*opacity/),
  ])
})

test('a bold that becomes semibold fails, and only the weight is named', async () => {
  const baseline = `${scratch()}/lines.png`
  const data = readFileSync('node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2')
  const inWeight = (weight) => ({
    ...withText({ css: [Text.css, `.a2ui-caption { font-weight: ${weight} }`].flat() }),
    themes: { light: { fonts: [{ family: 'Brand', data }] } },
  })
  await run(baseline, inWeight(700), 'all')
  const [cause] = describeOutcome(await run(baseline, inWeight(600), 'none'))
  expect(cause).toContain('font-weight `700` → `600`')
  expect(cause).not.toContain('font-family')
})

test('JUnit names the views that were not tested', async () => {
  const outcome = await run(`${scratch()}/lines.png`, {}, 'all')
  const results = [{ ...outcome, name: 'a', file: 'a.json', untested: ['Map'] }]
  expect(toJunit({ results } as any)).toMatch(/<system-out>Not tested.*Map/)
})

const { catalogs } = resolveConfig({}, nodePlatform())
const stories = (name, component) =>
  storiesOf(catalogs.find((one) => one.name === name)).filter((story) => story.component === component)

test("the Chart's stories have no warnings", async () => {
  const charts = stories('data', 'Chart')
  expect(charts.map(({ name }) => name)).toContain('type-scatter')
  for (const { name, messages } of charts) expect((await createRenderer().text(messages)).warnings, name).toEqual([])
})

test.each(['Heading', 'Timeline', 'Table'])(
  "the %s's variants are valid, and all look different",
  async (component) => {
    const variants = stories('data', component).filter(({ name }) => /^(level|items-status|columns-align)-/.test(name))
    const drawn = await Promise.all(variants.map(({ messages }) => createRenderer().html(messages)))
    expect(drawn.flatMap(({ warnings }) => warnings)).toEqual([])
    expect(new Set(drawn.map(({ html }) => html)).size).toBe({ Heading: 5, Timeline: 4, Table: 3 }[component])
  },
)

test('stories and coverage find a choice at any depth, and of any kind', async () => {
  const schema = z.object({
    stars: dynamic(z.int().gt(0).lt(3)).optional(),
    amount: z.int().min(0).max(100).optional(),
    size: z.union([z.literal(1), z.literal('auto')]).nullish(),
    tags: z.array(z.enum(['new', 'old'])).optional(),
    rows: z.array(z.object({ label: z.string(), tone: z.enum(['calm', 'loud']).default('calm') })),
    mark: z
      .union([z.object({ kind: z.literal('dot') }), z.object({ kind: z.literal('bar'), text: z.string() })])
      .optional(),
  })
  const own = defineCatalog({
    id: 'urn:own',
    name: 'own',
    components: [defineComponent({ name: 'Own', description: 'A test.', schema, view: () => h('p', null, 'Own') })],
  })
  const drawn = new Set<string>()
  const gapsAfter = async (some) => {
    for (const { messages } of some) {
      const outcome = await run(`${scratch()}/own.png`, { catalogs: [own] }, 'none', messages)
      expect(outcome.warnings).toEqual([])
      for (const mark of outcome.drawn) drawn.add(mark)
    }
    return findGaps([own], [own], drawn)
  }
  const [plain, ...others] = storiesOf(own)
  expect((await gapsAfter([plain]))[0].variants).toEqual({
    'Own.stars': [1, 2],
    'Own.size': [1, 'auto'],
    'Own.rows[].tone': ['loud'],
    'Own.mark.kind': ['dot', 'bar'],
  })
  expect(others.map(({ name }) => name)).toContain('tags-old')
  expect(await gapsAfter(others.filter(({ name }) => name.includes('-')))).toEqual([])
})

test("a Column's justify stories all differ", async () => {
  const pictures = new Set()
  for (const { name, messages } of stories('basic', 'Column')) {
    if (name.startsWith('justify'))
      pictures.add(Buffer.from((await createRenderer().png(messages, { scale: 1 })).png).toString('base64'))
  }
  expect(pictures.size).toBe(7)
})
