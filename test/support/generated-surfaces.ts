// Surfaces of every built-in component, in which each word and each address occurs once, so that a loss can be named.
import fc from 'fast-check'
import { DATA_IDENTITY, LYNX_IDENTITY } from '../../catalog/identities.ts'
import { surface } from './messages.ts'

export const WORD = /zq[a-p]{3}/gi

/** Makes the pieces of one surface. `choices` decides every branch. */
function pieces(choices: number[]) {
  let made = 0
  let chosen = 0
  const pick = (...options) => options[choices[chosen++ % choices.length] % options.length]
  const word = () =>
    `zq${[...(made++).toString(16).padStart(3, '0')].map((digit) => 'abcdefghijklmnop'[Number.parseInt(digit, 16)]).join('')}`
  const url = (ending = '') => `https://example.com/${made++}/file${ending}`
  const link = () => `[${word()}](${url()})`
  const phrase = () =>
    pick(
      word,
      link,
      () => `~~${word()}~~ **${link()}**`,
      () => `![${word()}](${url('.png')})`,
      () => `[${word()}](mailto:to${made++}@example.com) <${url()}>`,
      () => `\`${word()}\` [](${url()})`,
    )()
  const markdown = () =>
    pick(
      phrase,
      () => `## ${phrase()}`,
      () => `${phrase()}\n\n> ${phrase()}`,
      () => `- ${phrase()}\n  1. ${phrase()}\n- [x] ${phrase()}`,
      () => `| ${phrase()} | ${word()} |\n|---|---|\n| ${word()} | ${phrase()} |`,
      () => `\`\`\`\n${word()}\n\`\`\`\n\n${phrase()}`,
    )()
  const two = (make) => [make(), make()]
  const action = () =>
    pick(
      () => ({ event: { name: 'go' } }),
      () => ({ functionCall: { call: 'openUrl', args: { url: url() } } }),
    )()
  return { pick, word, url, phrase, markdown, two, action }
}

/** The props of each component. `child` adds any component, and `add` a given one. Both return its id. */
function recipes({ pick, word, url, phrase, markdown, two, action }, child, add) {
  const button = () => ({ child: add('Text', { text: word() }), action: action() })
  const shared = {
    Text: () => ({ text: markdown(), variant: pick('body', 'caption') }),
    Image: () => ({ url: url('.png'), description: word(), variant: pick('mediumFeature', 'avatar', 'header') }),
    Icon: () => ({ name: 'check' }),
    Divider: () => ({}),
    Button: button,
    CheckBox: () => ({ label: word(), value: pick(true, false) }),
    TextField: () => ({
      label: word(),
      value: '',
      [pick('value', 'placeholder')]: word(),
      variant: pick('shortText', 'longText'),
    }),
    Slider: () => ({ label: word(), value: 5, max: 10 }),
    DateTimeInput: () => ({ label: word(), value: '2027-03-15', enableDate: true }),
    ChoicePicker: () => ({
      label: word(),
      options: ['a', 'b'].map((value) => ({ label: word(), value })),
      value: ['a'],
      variant: pick('mutuallyExclusive', 'multipleSelection'),
      displayStyle: pick('checkbox', 'chips'),
    }),
    Row: () => ({ children: two(child) }),
    Column: () => ({ children: two(child) }),
    List: () => ({ children: two(child), direction: pick('vertical', 'horizontal') }),
    Card: () => ({ child: child() }),
    Tabs: () => ({ tabs: two(() => ({ title: word(), child: child() })) }),
    Modal: () => ({ trigger: add('Button', button()), content: child() }),
  }
  const series = () => two(() => ({ name: word(), values: [1, 2] }))
  const data = {
    ...shared,
    Card: () => ({ title: phrase(), subtitle: phrase(), child: child() }),
    Video: () => ({ url: url('.mp4'), ...pick({}, { posterUrl: url('.png') }) }),
    AudioPlayer: () => ({ url: url('.mp3'), description: word() }),
    Alert: () => ({ title: word(), text: markdown() }),
    Avatar: () => ({ name: word(), subtitle: word() }),
    Badge: () => ({ label: word() }),
    Chart: () => ({
      title: word(),
      description: word(),
      labels: two(word),
      ...pick(
        { type: 'bar', series: series() },
        { type: 'line', series: series() },
        { type: 'pie', series: series().slice(1) },
      ),
      xLabel: word(),
      yLabel: word(),
    }),
    Code: () => ({ code: word(), language: word() }),
    Grid: () => ({ children: two(child) }),
    Heading: () => ({ text: phrase(), eyebrow: word(), subtitle: phrase() }),
    KeyValueList: () => ({ items: two(() => ({ label: word(), value: pick(word, url, phrase)() })) }),
    Link: () => ({ text: word(), url: url() }),
    Metric: () => ({ label: word(), value: 12, unit: word(), caption: word() }),
    Progress: () => ({ label: word(), value: 40, caption: word() }),
    Rating: () => ({ label: word(), value: 4 }),
    Table: () => ({ title: word(), columns: two(word), rows: two(() => [word(), pick(word, url, phrase)()]) }),
    Timeline: () => ({
      items: two(() => ({ title: word(), description: word(), time: word() })),
      variant: pick('timeline', 'steps'),
    }),
  }
  const lynx = {
    ...shared,
    Loading: () => ({}),
    RadioGroup: () => ({ items: two(word), value: '' }),
    LineChart: () => ({ labels: two(word), series: series(), xLabel: word(), yLabel: word() }),
    PieChart: () => ({ title: word(), subtitle: word(), data: two(() => ({ name: word(), value: 3 })) }),
    LazyComponent: () => ({ url: url(), fallbackText: word() }),
    McpApp: () => ({ url: url(), fallbackText: word() }),
  }
  return { [DATA_IDENTITY.id]: data, [LYNX_IDENTITY.id]: lynx }
}

const MAX_COMPONENTS = 8

function build(catalogId: string, first: string, choices: number[]) {
  const parts = pieces(choices)
  const components = []
  let started = 0
  const add = (component, props, id = `c${components.length}`) => components.push({ id, component, ...props }) && id
  const child = () => {
    const name = ++started > MAX_COMPONENTS ? 'Text' : parts.pick(...Object.keys(known))
    return add(name, known[name]())
  }
  const known = recipes(parts, child, add)[catalogId]
  add('Column', { children: [add(first, known[first]()), child()] }, 'root')
  return surface(components, undefined, { catalogId })
}

/** For each component of each catalog, surfaces that start with it. */
export const generatedSurfaces = (seed: number, each: number) =>
  Object.entries(recipes(pieces([0]), undefined, undefined))
    .flatMap(([catalogId, known]) => Object.keys(known).map((name) => ({ catalogId, name })))
    .flatMap(({ catalogId, name }, index) =>
      fc
        .sample(fc.noBias(fc.array(fc.nat(9999), { minLength: 40, maxLength: 40 })), {
          seed: seed + index,
          numRuns: each,
        })
        .map((choices) => ({ catalogId, name, messages: build(catalogId, name, choices) })),
    )
