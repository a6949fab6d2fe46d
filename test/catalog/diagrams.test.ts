import { DomUtils, parseDocument } from 'htmlparser2'
import { extractText } from 'unpdf'
import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { DIAGRAMS, fenced } from '../support/diagrams.ts'
import { codes, surface, text } from '../support/messages.ts'
import { countColor } from '../support/pixels.ts'

const renderer = createRenderer()
const card = (source) => surface([text('root', fenced(source))])
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n')
const wordsOf = async (source) => (await renderer.text(card(source), { strict: true })).text

async function drawn(source, options = {}) {
  const { surfaces, warnings } = await renderer.json(card(source), options)
  const elements = DomUtils.findAll(() => true, parseDocument(surfaces[0].html).children)
  const labels = elements
    .filter(({ attribs }) => attribs.class?.includes('a2ui-diagram-label'))
    .map((label) => {
      const [left, top] = [/left:([\d.]+)/, /top:([\d.]+)/].map((side) => Number(side.exec(label.attribs.style)[1]))
      return { text: DomUtils.textContent(label), left, top }
    })
  const at = (words) => labels.find((label) => label.text === words)
  return { html: surfaces[0].html, elements, warnings, at, texts: labels.map((label) => label.text) }
}

test.each([
  ['graph TD;A-->B;B-->C;', 'A → B\nB → C'],
  ['graph LR\nA -- go on --> B -. maybe .-> C == now ==> D', 'A → B: go on\nB → C: maybe\nC → D: now'],
  ['graph LR\nA & B --> C & D', 'A → C\nA → D\nB → C\nB → D'],
  ['graph LR\nA <--> B --- orders---other --x D', 'A ↔ B\nB — orders\norders — other\nother —✕ D'],
  ['graph LR\nA["f(x) [1]; y"] -->|"a | b"| B[g(y)]', 'f(x) [1]; y → g(y): a | b'],
  ['graph LR\nA[/api/users] --> B["List<String> &amp; #quot;x#quot; #9829;"]', '/api/users → List<String> & "x" ♥'],
  ['graph LR\nA["Order #42; in <div>"] --> B["C:\\new"]', 'Order #42; in <div> → C:\\new'],
  ['graph LR\nA["<b>10<sup>3</sup></b><br/>m"] --> B["`**two**\nlines`"]', '10^3 m → two lines'],
  ['graph LR\n開始 --> проверка-1 --> __proto__', '開始 → проверка-1\nпроверка-1 → __proto__'],
  ['graph LR\nA[Start] --> B\nA[Begin]', 'Start Begin → B'],
  ['graph LR\nA@{ shape: cyl, label: "Store" } e1@--> B\ne1@{ animate: true }', 'Store → B'],
  ['graph LR\nA ~~~ B', 'A\nB'],
  [
    '---\ntitle: Route\n---\n%%{init: {\n"theme": "dark"}}%%\ngraph LR\n%% no\nA:::x --> B %% no\nclassDef x fill:red;\nclick A "https://a.example"',
    'Route\nA → B',
  ],
  ['graph LR\nC --> s\nsubgraph s [Pier]\nA --> B\nend\nB --> D', 'Pier: A; B\nC → Pier\nA → B\nB → D'],
  ['graph LR\nsubgraph API\nAPI[Gateway]\nend\nA --> API', 'API: Gateway\nA → Gateway'],
  ['sequenceDiagram\nweb-x->>api-1: a; b: c\napi-1--)web-x: ok;', 'web-x → api-1: a; b: c\napi-1 → web-x: ok'],
  ['sequenceDiagram\nautonumber 10 5\nLoop ->> B: x\nB<<->>Loop: y', 'Loop → B: 10. x\nB ↔ Loop: 15. y'],
  [
    'sequenceDiagram\nbox Aqua Shore\nparticipant A\nend\nrect rgb(0,0,0)\ncreate participant B\nA->>B: hi\nend',
    'Shore: A\n«create» B\nA → B: hi',
  ],
  [
    'stateDiagram\nstate "At sea" as S\nstate c <<choice>>\nS --> c\nc --> P: n > 0\nP : In port\nnote left of P\nTwo\nlines\nend note',
    'At sea → c\nc → In port: n > 0\n«note» In port: Two lines',
  ],
  [
    'classDiagram\nclass A~T~ { ~Map~K,List~V~~ all }\nB ..|> A\nB o-- C',
    'A<T>: ~Map<K,List<V>> all\nB «implements» A<T>\nB «aggregates» C',
  ],
  ['erDiagram\nA only one to zero or more B : has', 'A (1) — B (0..*): has'],
])('%j is read as it was meant', async (source, words) => expect(await wordsOf(source)).toBe(words))

test.each([
  [
    'flowchart',
    ['Order placed', 'Yes', 'No', 'retry', 'the supplier', '発送記録', 'Warehouse and shipping'],
    'In stock? → Pack the parcel 📦: Yes',
  ],
  [
    'sequence',
    ['Traveller', '2. Check the fare', 'alt', 'card declined', 'Retried once'],
    '«else» card declined\nPayments —✕ Booking app: 5. Refusal\n«end»',
  ],
  ['state', ['Sailing', 'Harbour', 'pilot leaves', 'moor', 'Crew rests'], '«start» → Idle\nIdle → Sailing: depart'],
  ['class', ['«abstract»', '+List<Deck> decks', '+int cars', '1..*', 'calls at'], 'Ferry «extends» Vessel'],
  ['er', ['varchar(80)', 'As on the card', 'FK', 'refers', 'is made of'], 'CUSTOMER (1) — ORDER (0..*): places'],
])('a %s diagram is drawn with its labels, and described in words', async (kind, labels, words) => {
  const { texts, elements, warnings, html } = await drawn(DIAGRAMS[kind], { width: 800 })
  expect(warnings).toEqual([])
  expect(texts).toEqual(expect.arrayContaining(labels))
  expect(html).not.toMatch(/NaN|Infinity| id=/)
  expect(elements.find(({ attribs }) => attribs.role === 'img').attribs['aria-label']).toContain(
    words.replaceAll('\n', '; '),
  )
  expect(await wordsOf(DIAGRAMS[kind])).toContain(words)
})

test.each([
  ['pie\n"a": 1', 'its kind, "pie", is not drawn'],
  ['graph TD', 'it is empty'],
  ['%% a\ngraph TD\nA --> B\n\nB -> C', 'line 5, "B -> C", is not understood'],
  ['graph TD\nA --> B: label', 'line 2'],
  ['graph TD\nA[open --> B\nB --> C', 'line 2'],
  ['graph TD\nsubgraph s\nA', 'line 2, "subgraph s", is never closed'],
  ['graph TD\nsubgraph s\nA\nend\nA --> s', 'line 5'],
  ['sequenceDiagram\nA->>B: hi\nA says hello', 'line 3'],
  ['sequenceDiagram\nloop\nA->>B: hi', 'line 2'],
  ['stateDiagram-v2\nA -> B', 'line 2'],
  ['classDiagram\nclass A {\n+x\nclass B {\n}', 'line 2'],
  ['erDiagram\nA {\nint id NOT NULL\n}', 'line 3'],
  [`graph TD\n${lines(121, (n) => `n${n}`)}`, 'more than 120 nodes'],
  [`graph TD\n${'a & '.repeat(100)}a --> ${'b & '.repeat(100)}b`, 'more than 160 edges'],
  [`graph TD\n${lines(100, (n) => `n${n} --> n${n + 1}`)}\n${lines(20, () => 'n0 --> n100')}`, 'too many long edges'],
  [`graph TD\n${lines(7, (n) => `subgraph s${n}`)}\nA\n${lines(7, () => 'end')}`, 'more than 6 levels'],
  [`sequenceDiagram\n${lines(401, () => 'A->>B: hi')}`, 'more than 400 steps'],
  [`graph TD\n${'%% a\n'.repeat(4000)}A`, 'more than 20000 characters'],
])('diagram %# is shown as its source, with a warning', async (source, cause) => {
  const { elements, warnings } = await drawn(source)
  expect(codes(warnings)).toEqual(['not_typeset'])
  expect(warnings[0].message).toContain(cause)
  expect(DomUtils.textContent(elements.find(({ name }) => name === 'pre'))).toBe(source)
})

test('labels, colours and links bring nothing of their own into a page', async () => {
  const { texts, elements, html } = await drawn(
    'graph TD\nA["<script>x()</script>"] --> B\nstyle A fill:url(https://a.example)\nclick A "https://a.example"',
  )
  expect(texts).toContain('<script>x()</script>')
  expect([...new Set(elements.map(({ name }) => name))].sort()).toEqual(['div', 'path', 'span', 'svg'])
  expect(html).not.toContain('a.example')
})

test('branches stand in the order in which they were written', async () => {
  const { at } = await drawn('graph TD\nA --> B\nA --> C\nA --> D')
  expect(at('B').left).toBeLessThan(at('C').left)
  expect(at('C').left).toBeLessThan(at('D').left)
})

test('a long row keeps its direction where it fits, and turns on a phone', async () => {
  const source = 'graph LR\nTickets --> Security --> Lounge --> Gangway --> Cabin'
  const [wide, narrow] = [await drawn(source, { width: 800 }), await drawn(source, { width: 360 })]
  expect(wide.at('Cabin').top).toBe(wide.at('Tickets').top)
  expect(wide.at('Cabin').left).toBeGreaterThan(wide.at('Tickets').left)
  expect(narrow.at('Cabin').top).toBeGreaterThan(narrow.at('Tickets').top)
})

test.each([
  ['light', [0xea, 0xef, 0xfd]],
  ['dark', [0x21, 0x2b, 0x48]],
])("a picture has the %s theme's colours", async (theme, tint) => {
  const { png } = await renderer.png(card(DIAGRAMS.flowchart), { theme, scale: 1, strict: true })
  expect(countColor(png, tint, 1)).toBeGreaterThan(8000)
})

test('a PDF keeps the labels as text, and adds the words where they are too small to read', async () => {
  const textOf = async (source) =>
    (await extractText((await renderer.pdf(card(source), { strict: true })).pdf)).text.join()
  expect(await textOf(DIAGRAMS.state)).toContain('pilot leaves')
  expect(await textOf(DIAGRAMS.state)).not.toContain('→')
  expect(await textOf(`sequenceDiagram\n${lines(25, (n) => `Port${n}->>Port${n + 1}: sail`)}`)).toContain(
    'Port0 → Port1',
  )
})

test('an email attaches a picture, and chat gets the words', async () => {
  const input = card('graph TD\nA[Buy a ticket] --> B[Join the queue]')
  const { html, attachments } = await renderer.email(input, { strict: true })
  expect(attachments).toHaveLength(1)
  expect(html).toContain('alt="Buy a ticket → Join the queue"')
  for (const format of ['slack', 'teams']) {
    const written = JSON.stringify(await renderer[format](input, { strict: true }))
    expect(written).toContain('Buy a ticket → Join the queue')
    expect(written).not.toContain('graph TD')
  }
})
