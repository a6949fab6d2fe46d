import { expect, test } from 'vitest'
import { loadCatalog } from '../../src/entries/catalog.ts'
import { createRenderer } from '../../src/entries/node.ts'
import { codes, surface, text } from '../support/messages.ts'

const renderer = createRenderer()
const go = { event: { name: 'book_room' } }
const kids = [text('a', 'One'), text('b', 'Two')]
const one = (component, props, more?) => surface([{ id: 'root', component, ...props }, ...kids], { n: 2 }, more)
const points = [
  { label: 'Oak', value: 3 },
  { label: 'Ash', value: 5 },
]

async function drawn(input, options?, using = renderer) {
  const { surfaces, warnings } = await using.json(input, options)
  const as = /data-a2ui-as="(\w+)"/.exec(surfaces[0].html)?.[1]
  return { as, warnings, html: surfaces[0].html, text: (await using.text(input, options)).text }
}

test.each([
  ['AcmeButton', { label: 'Book', onPress: go, size: 'lg' }, 'Button', ['[Book]']],
  ['ui_text_area', { label: 'Notes', value: 'Late' }, 'TextField', ['Notes: Late']],
  ['HStack', { children: ['a', 'b'] }, 'Row', ['One  Two']],
  ['Whatever', { children: ['a', 'b'], gap: 8 }, 'Column', ['One\nTwo']],
  ['KpiTile', { title: 'Sales', value: 41, trend: 'up', change: '+2%' }, 'Metric', ['Sales', '41', '+2%']],
  ['Ledger', { columns: [{ field: 'v', header: 'Dues' }], data: [{ v: 7 }] }, 'Table', ['Dues', '7']],
  ['Roster', { columns: ['First name'], rows: [{ firstName: 'Ida' }] }, 'Table', ['First name', 'Ida']],
  ['DoughnutGraph', { data: points }, 'Chart', ['Oak', '5']],
  ['Plot', { data: { labels: ['Q1'], datasets: [{ label: 'Rent', data: [9] }] } }, 'Chart', ['Q1', 'Rent', '9']],
  ['AreaChart', { xKey: 'm', data: [{ m: 'May', rain: 4, sun: 6 }] }, 'Chart', ['May', 'Rain', 'Sun']],
  ['RadarChart', { data: points }, 'Table', ['Oak', '5']],
  ['SharePieChart', { data: [...points, { label: 'Elm', value: -2 }] }, 'Table', ['Elm', '2']],
  ['BarChart', { data: [{ label: 'Oak', value: 3, owner: 'Ida' }] }, 'Card', ['Oak', 'Ida']],
  ['ProgressBar', { label: 'Done', value: 1 }, 'KeyValueList', ['Done: 1']],
  ['Gauge', { label: 'Pulse', value: 72, minimumValue: 50 }, 'Metric', ['Pulse', 'Minimum value: 50']],
  ['RangeSlider', { value: [100, 300] }, 'Card', ['100, 300']],
  ['RadioGroup', { options: [{ label: 'Pro', price: '$9' }] }, 'ChoicePicker', ['Pro · $9']],
  ['Descriptions', { items: [{ label: 'Phone', children: '555 1234' }] }, 'KeyValueList', ['Phone: 555 1234']],
  ['EChart', { option: { xAxis: { data: ['Q1'] }, series: [{ type: 'line', data: [9] }] } }, 'Chart', ['Q1', '9']],
  ['Parcel', { class: 'First', width: 30, open: 12 }, 'Card', ['Class: First', 'Width: 30', 'Open: 12']],
  ['WarningBanner', { message: 'Low fuel' }, 'Alert', ['Low fuel']],
  ['OrderStepper', { steps: [{ label: 'Packed', status: 'completed' }] }, 'Timeline', ['Packed']],
  ['StatCard', { label: 'Sales', value: 41, region: 'North' }, 'Metric', ['41', 'Region: North']],
  ['LineChart', { data: points }, 'Chart', ['Ash', '5']],
])('%s is drawn with all its content', async (name, props, as, words) => {
  const result = await drawn(one(name, props))
  expect(result.as).toBe(as)
  for (const word of words) expect(result.text).toContain(word)
  expect(result.text).not.toContain(name)
  expect(result.warnings).toMatchObject([{ code: 'unknown_component', message: expect.stringContaining(`as ${as}.`) }])
})

test('what fits nothing is a card, with its facts and without its settings', async () => {
  const props = { name: 'The Quay', price: '€120', size: '24 m²', color: 'primary', variant: 'wide', showMap: true }
  const result = await drawn(one('Hotel', { ...props, breakfast: true, address: { town: 'Cork' }, action: go }))
  expect(result.as).toBe('Card')
  for (const word of ['The Quay', '€120', 'Size: 24 m²', 'Breakfast: Yes', 'Town: Cork', '[Book room]'])
    expect(result.text).toContain(word)
  expect(result.text).not.toMatch(/Hotel|primary|wide|map|[{}]/i)
})

const crew = [{ label: 'Ida', cells: [{ text: 'Cook' }, 4] }]
const pages = [
  { path: '/pricing', views: 300 },
  { path: '/', views: 70 },
]

test.each([
  ['BarChart', { data: pages }, /\/pricing \| 300\n\/ \| 70/],
  ['FileTable', { rows: [{ file: 'x', path: 'src/a', hits: { path: '/n' } }] }, 'File | Path | Hits\nx | src/a | 2'],
  [
    'Repo',
    {
      dirs: [
        { name: 'src', files: pages },
        { name: 'lib', files: [] },
      ],
    },
    '/pricing | 300',
  ],
  ['Rota', { rows: [{ who: 'Ida', call: 'Mondays' }] }, 'Mondays'],
  ['StatCard', { label: 'Beds', value: { path: '/n', default: 0 } }, 'Beds: 2'],
  ['BarChart', { data: [], buckets: points }, 'Oak: 3'],
  ['SharePieChart', { data: [{ label: 'Oak', value: 0 }] }, 'Oak | 0'],
  [
    'CostChart',
    { series: [{ path: 'buy', by: 'Ida', parts: [{ nails: 2 }] }] },
    'Path | By | Parts\nbuy | Ida | Nails: 2',
  ],
  ['SignUp', { title: 'Join', submitLabel: 'Send', action: go }, /^Join\s+\[Send\]$/],
  ['CrewTable', { columns: ['Name', 'Job', 'Years'], rows: crew }, 'Name | Job | Years\nIda | Cook | 4'],
  ['CrewTable', { columns: ['Job', 'Years'], rows: crew }, /\| Job \| Years\nIda \| Cook \| 4/],
  ['Crew', { rows: [{ ...crew[0], port: 'Cork' }] }, /Port\nIda \| Cook \| 4 \| Cork/],
  ['Crew', { columns: ['Name', 'Job'], rows: [{ label: 'Ida', cells: ['Ida', 'Cook'] }] }, 'Job\nIda | Cook'],
  ['Crew', { columns: ['Name', { label: 'Pay', prefix: '£' }], rows: [{ name: 'Ida', values: [9] }] }, 'Ida | £9'],
  ['Crew', { columns: ['Name', 'Job'], rows: [{ name: 'Ida', cells: { job: 'Cook' } }] }, 'Ida | Cook'],
  ['Matrix', { rows: [[{ value: 'Oak' }, { value: 3 }]] }, 'Oak | 3'],
  ['StatCard', { label: 'Loss', value: -4500, valuePrefix: '£', color: 'teal' }, /^Loss: -£4,500$/],
  ['Takings', { title: 'Rent', value: 4500, prefix: '£', color: 'violet', iconColor: 'pink' }, /^Rent\s+£4,500$/],
  ['Crate', { title: 'Apples', depth: 12, depthUnit: 'cm' }, /Depth: 12 cm$/],
  ['Facts', { items: [{ label: 'Draught', value: 3, unit: 'm' }] }, /^Draught: 3 m$/],
  ['Spinner', { label: 'Upload', value: 35, mode: 'determinate', diameter: 48 }, /^Upload.*35%$/],
  ['ProgressBar', { label: 'Disk', value: 6, max: 8, unit: 'GB' }, '6 GB / 8 GB'],
  ['ProductTile', { title: 'Cap', price: '£9', color: 'red', size: 7 }, 'Color: red\nSize: 7'],
  ['Pipe', { name: 'Drain', diameter: 40, color: 'purple' }, 'Diameter: 40\nColor: purple'],
  ['FilterChip', { content: 'Open', selected: true, onClick: { eventType: 'toggle' } }, /^\W*✓ Open\W*$/],
  ['GoButton', { label: 'Sail', action: 'set_sail' }, /^\[Sail\]$/],
  ['Advice', { title: 'Fog', action: 'Stay in port' }, 'Action: Stay in port'],
  ['PortSelect', { options: '[{"label":"Cork","value":"ork"}]', value: 'ork' }, /^[^{]*Cork[^{]*$/],
  ['CodeBlock', { code: '[1, 2]' }, '[1, 2]'],
  [
    'PortMap',
    { pins: [{ name: 'Cork', lat: 51.9, lng: -8.47, pinColor: '#FFF' }] },
    /Cork\s+Coordinates: 51.9, -8.47$/,
  ],
  ['Quiz', { question: 'Port is?', options: [{ label: 'Left', correct: true }, { label: 'Right' }] }, /Left\n. Right$/],
  ['Jobs', { tasks: [{ label: 'Moor', done: true }] }, /^☑.? Moor$/],
  ['SentAt', { datetime: '2027-03-04T09:30:00Z' }, /^2027-03-04 09:30 UTC$/],
  ['Berth', { title: 'B4', rentLabel: '£9 a night', addLabel: 'Add a boat' }, /^B4\s+Rent: £9 a night$/],
  ['Berth', { title: 'B4', action: { event: { name: 'on_hold_berth' } } }, '[Hold berth]'],
  ['TripDetail', { title: 'Tour', description: 'Two hours', location: 'Quay' }, /^Tour\s+Two hours\s+Location: Quay$/],
  ['Log', { title: 'Day', windLabel: 'Gusts', windValue: 9, joinLabel: 'Join', cta: 'Go' }, /^Day\s+Gusts: 9$/],
  ['ToggleRow', { label: 'Lights', value: true }, /^\W.* Lights$/],
  ['NoteInput', { label: 'Note', value: 'Hi', maxLength: 9, binding: '/note', size: 'icon' }, /^Note: Hi$/],
  ['Book', { title: 'Tides', binding: 'Cloth' }, 'Binding: Cloth'],
  ['LogTimeline', { items: [{ children: 'Sailed', color: 'green' }] }, /^\W*Sailed$/],
  ['VegaChart', { spec: { data: { name: 'later' }, mark: 'line' } }, /^Open this in the app to see it.$/],
  ['Basket', { title: 'Nets', count: 2, currency: 'EUR', format: 'plain' }, /Count: 2\b/],
  ['Note', { text: { path: 'a' }, title: 'Empty' }, /^Empty$/],
  [
    'TideTable',
    {
      headerRows: [
        [
          { text: 'Port', rowSpan: 2 },
          { text: 'Tide', colSpan: 2 },
        ],
        ['High', 'Low'],
      ],
      rows: [
        [{ text: 'Cork', rowSpan: 2 }, 4, 1],
        [5, 2],
      ],
    },
    /^Port \| Tide · High \| Tide · Low\nCork \| 4 \| 1\n ?\| 5 \| 2$/,
  ],
  ['StateLabel', { status: 'tideOut', text: 'Dry' }, /^\W*Dry\W*$/],
])('%s keeps its data in place and its settings out: %j', async (name, props, expected) => {
  const result = await drawn(one(name, props))
  expect(result.text).toMatch(expected)
  expect(result.text).not.toContain('No data')
  expect(codes(result.warnings)).toEqual(['unknown_component'])
})

test('the warning names content that is not drawn', async () => {
  const { text: shown, warnings } = await drawn(one('AppDialog', { open: false, children: ['a'] }))
  expect(shown).toBe('')
  expect(warnings[0].message).toContain('without `children`')
})

test("a button's icon may be a component", async () => {
  const icon = { id: 'glyph', component: 'Icon', name: 'delete' }
  const { as, html } = await drawn(surface([{ id: 'root', component: 'IconButton', icon: 'glyph', action: go }, icon]))
  expect(as).toBe('Button')
  expect(html).toMatch(/<button.*data-a2ui-id="glyph".*<\/button>/)
})

test.each([
  ['Rate', { value: { path: '/later' }, count: 5 }],
  ['Tag', { text: { path: '/later' }, color: 'geekblue' }],
])('a %s that waits for its data shows none of its settings', async (name, props) => {
  const { text: shown, warnings } = await drawn(one(name, props))
  expect(shown).toBe('')
  expect(warnings[0].message).toContain('has no data')
})

test('the warning names a handler that cannot be run', async () => {
  const { warnings } = await drawn(one('GoButton', { label: 'Sail', onTap: { name: 'sail' } }))
  expect(warnings[0].message).toContain('without `onTap`')
})

test('strict mode refuses a stand-in, and `unknown=box` labels it', async () => {
  const input = one('StatCard', { label: 'Sales', value: 41 })
  await expect(renderer.json(input, { strict: true })).rejects.toMatchObject({ code: 'unknown_component' })
  expect(await drawn(input, { unknown: 'box' })).toMatchObject({ as: 'box', text: '[StatCard]\nSales\n41' })
})

test("a catalog's schema finds children, and a namesake's view is kept for props that fit it", async () => {
  const id = { $ref: 'common_types.json#/$defs/ComponentId' }
  const components = {
    Card: { properties: { child: id, blurb: { type: 'string' } } },
    Text: { properties: { text: { type: 'string' } } },
    Split: { properties: { title: id } },
  }
  const own = createRenderer({ catalogs: [loadCatalog({ catalogId: 'own', components })] })
  const draw = (name, props) => drawn(one(name, props, { catalogId: 'own' }), { strict: true }, own)
  expect(await draw('Card', { child: 'a' })).toMatchObject({ as: undefined, warnings: [] })
  expect(await draw('Card', { child: 'a', blurb: 'Hi' })).toMatchObject({ as: 'Card', text: 'One\nBlurb: Hi' })
  const split = await draw('Split', { title: 'b' })
  expect([split.text, codes(split.warnings)]).toEqual(['Two', ['unknown_component']])
})

test('the config corrects a guess', async () => {
  const props = { label: 'tank', value: 'level.litres', max: { value: 80 } }
  const own = createRenderer({ standIns: { Fuel: { as: 'Progress', props, hide: ['sensor'] } } })
  const result = await drawn(one('Fuel', { tank: 'Aft', level: { litres: 20, reserve: 3 }, sensor: 's-1' }), {}, own)
  expect(result.as).toBe('Progress')
  expect(result.text).toMatch(/^Aft.*(25%|20.*80)/s)
  expect(result.text).toContain('Reserve: 3')
  expect(result.text).not.toContain('s-1')
})

test.each([
  [{ as: 'Metrik' }, 'Did you mean `Metric`?'],
  [{ as: 'Metric', props: { captoin: 'x' } }, 'Did you mean `caption`?'],
])('a wrong mapping is refused: %j', (mapping, advice) => {
  expect(() => createRenderer({ standIns: { Fuel: mapping } })).toThrow(advice)
})

test("a stand-in's parts count against the limits", async () => {
  const rows = Array.from({ length: 20 }, (_, index) => ({ name: `n${index}`, photo: 'https://example.com/a.png' }))
  await expect(createRenderer({ limits: { nodes: 30 } }).json(one('People', { rows }))).rejects.toThrow('limits.nodes')
})

test.each([
  ['Mermaid', 'code'],
  ['FlowDiagram', 'definition'],
])('the Mermaid source of a %s is drawn as a diagram', async (component, prop) => {
  const { html, warnings } = await drawn(one(component, { [prop]: 'flowchart LR\n  Seed --> Tree' }))
  expect(html).toMatch(/<svg.*Seed.*Tree/s)
  expect(codes(warnings)).toEqual(['unknown_component'])
})

test('the words of a Diagram are not taken for Mermaid', async () => {
  const { html, warnings } = await drawn(one('Diagram', { text: 'How a seed grows' }))
  expect(html).toContain('How a seed grows')
  expect(html).not.toMatch(/<svg|<pre/)
  expect(codes(warnings)).toEqual(['unknown_component'])
})

test.each([
  ['Clause', { number: 4, heading: 'Term', body: 'One year.' }, 'Card', /4\. Term/, /Number/],
  ['Player', { number: 4, name: 'Ida', bio: 'Keeper.' }, 'Card', /Number: 4/, /4\. Ida/],
  ['Remark', { body: 'Check the date.', severity: 'warning' }, 'Alert', /Check the date/, /Severity/],
  ['Notice', { message: 'Saved', description: 'All 3 rows.' }, 'Alert', /Saved.*All 3 rows/s, /rows.*Saved/s],
  ['Stepper', { label: 'Guests', min: 1, max: 9, value: 2 }, 'Slider', /Guests.*2/, /Min/],
  ['Tag', { text: 'Sales', color: 'seafoam' }, 'Badge', /Sales/, /seafoam/],
  ['ProgressBar', { percent: 40, status: 'active' }, 'Progress', /40%/, /active/],
  ['AcmeButton', { label: 'Drop', danger: true }, 'Button', /Drop/, /Danger/],
  ['CityTable', { columns: ['City'], rows: [['Oslo']], height: 7 }, 'Table', /Oslo/, /Height/],
  ['ListItem', { primary: 'Gas bill', secondary: 'Due today', interactive: true }, 'Column', /Gas bill\s+Due/, /:/],
  ['Palette', { primary: '#102030', secondary: '#405060' }, 'Card', /Primary: #102030/, /^#102030/],
  ['Day', { title: 'Rome', date: 'Monday', children: ['a'] }, 'Card', /Monday.*One/s, /Date/],
  ['StopItem', { title: 'Forum', duration: '2h' }, 'Card', /Duration: 2h/, /Title/],
  ['Sprint', { name: 'Ninth', percentComplete: 65 }, 'Card', /65%/, /Percent/],
  ['Sprint', { name: 'Ninth', percentComplete: 0.5 }, 'Card', /Percent complete: 0.5/, /%/],
  ['Account', { name: 'Savings', trend: 'down', trendValue: '£4' }, 'Card', /Trend: ↓ £4/, /down/],
  ['Lottie', { url: 'https://host.example/wave.json' }, 'Text', /in the app/, /wave/],
  ['Prompt', { title: 'Sure?', submit: { label: 'Go', action: 'send_it' } }, 'Card', /Sure/, /send_it/],
  ['NumberField', { label: 'Sum', value: 5, min: 1, max: 9 }, 'TextField', /Sum: 5/, /Min|Max/],
  ['IconButton', { icon: 'flip_ends', action: 'flip-ends' }, 'Button', /Flip ends/, /flip-ends/],
])('a %s has no stray fact: %j', async (component, props, view, shown, stray) => {
  const { as, text } = await drawn(one(component, props))
  expect(as).toBe(view)
  expect(text).toMatch(shown)
  expect(text).not.toMatch(stray)
})

test.each([
  ['Dropdown', { label: 'Port' }, 'options', '/ports'],
  ['TextInput', { label: 'Port' }, 'visible', "/trip == 'return'"],
  ['NavButton', { label: 'Port' }, 'action', 'back'],
  ['UserAvatar', { src: 'https://host.example/a.png', subtitle: 'Port' }, 'alt', 'A face'],
])('what a %s says only to its app is named in the warning, and not shown', async (component, props, prop, value) => {
  const { text, warnings } = await drawn(one(component, { ...props, [prop]: value }))
  expect(text).toContain('Port')
  expect(text).not.toContain(value)
  expect(warnings.find(({ code }) => code === 'unknown_component')?.message).toContain(prop)
})
