import { parseDocument } from 'htmlparser2'
import { extractText } from 'unpdf'
import { afterEach, expect, test, vi } from 'vitest'
import { builtInCatalogs } from '../../catalog/index.ts'
import { createApp, createRenderer, readAction } from '../../src/entries/node.ts'
import { LIVE_WORDS, SERVER_WORDS } from '../../src/words/english.ts'
import { LANGUAGES } from '../../src/words/languages.ts'
import { LIVE_TRANSLATIONS } from '../../src/words/live-translations.ts'
import { SERVER_TRANSLATIONS } from '../../src/words/server-translations.ts'
import { ANSWERING, linksIn, posting } from '../support/answers.ts'
import { assistant, remove, user } from '../support/conversations.ts'
import { everyComponent } from '../support/every-component.ts'
import { button, call, column, surface, write } from '../support/messages.ts'
import { scratch } from '../support/processes.ts'

const renderer = createRenderer({ signingKey: ANSWERING.signingKey })
const note = { path: '/note' }
const request = surface(
  column(
    {
      id: 'note',
      component: 'TextField',
      label: '理由',
      value: note,
      checks: [{ condition: call('required', { value: note }) }],
    },
    button('yes', '承認', 'yes', { action: { event: { name: 'yes', context: { note } } } }),
  ),
  { note: '' },
)
const emptyChart = surface([{ id: 'root', component: 'Chart', series: [] }], undefined, {
  catalogId: 'urn:a2ui-ssr:catalog:data:1',
})

const SPOKEN = ['aria-label', 'aria-valuetext', 'alt', 'title', 'placeholder']

function wordsOf(node): string {
  if (node.type === 'text') return node.data
  if (/^(style|script)$/.test(node.name)) return ''
  return [...SPOKEN.map((name) => node.attribs?.[name]), ...(node.children ?? []).map(wordsOf)].join(' ')
}

/** All that a reader sees or hears of some markup. */
const wordsOfHtml = (html) => wordsOf(parseDocument(html))

const wordsOfChat = (value, key = '') =>
  typeof value === 'object' && value
    ? Object.entries(value)
        .map(([name, inner]) =>
          wordsOfChat(inner, name === 'value' && key === 'facts' ? 'fact' : Array.isArray(value) ? key : name),
        )
        .join(' ')
    : /^(text|title|label|alt_text|altText|caption|name|placeholder|fact)$/.test(key)
      ? value
      : ''

/** Any word in Latin letters, but for addresses and names that no language translates. */
const english = (words) => [
  ...new Set(words.replace(/https:\S+|&gt;|example\.com|\b(Slack|UTC|PDF)\b/g, '').match(/[a-z]{2,}/gi)),
]

const READ = {
  html: async (input, options) => wordsOfHtml((await renderer.html(input, options)).html),
  text: async (input, options) => (await renderer.text(input, options)).text,
  async email(input, options) {
    const { html, text, subject } = await renderer.email(input, options)
    return `${wordsOfHtml(html)} ${text} ${subject}`
  },
  // A PDF is made from a picture's markup, and keeps its text.
  pdf: async (input, options) =>
    (await extractText(new Uint8Array((await renderer.pdf(input, options)).pdf))).text
      .join(' ')
      .replace(/https:[\w\s/.]+\d/g, ''),
  async slack(input, options) {
    const { text, blocks } = await renderer.slack(input, options)
    return wordsOfChat({ text, blocks })
  },
  teams: async (input, options) => wordsOfChat((await renderer.teams(input, options)).card),
}

afterEach(() => void vi.useRealTimers())

test('no language lacks a text or a placeholder, and no text is listed twice', () => {
  const table = { ...LIVE_TRANSLATIONS, ...SERVER_TRANSLATIONS }
  const placeholders = (text) => (text.match(/{[^}]*}/g) ?? []).sort()
  expect(Object.keys(table).sort()).toEqual([...LIVE_WORDS, ...SERVER_WORDS].sort())
  for (const [text, row] of Object.entries(table)) {
    expect(Object.keys(row), text).toEqual(LANGUAGES)
    for (const translated of Object.values(row)) {
      expect(translated.trim(), text).not.toBe('')
      expect(placeholders(translated), translated).toEqual(placeholders(text))
    }
  }
})

test('the sample has every built-in component', () => {
  const sample = JSON.stringify(everyComponent)
  const names = builtInCatalogs.flatMap(({ components }) => [...components.keys()])
  expect(names.filter((name) => !sample.includes(`"component":"${name}"`))).toEqual([])
})

const conversation = [
  user([
    { type: 'text', text: '質問' },
    { type: 'file', mediaType: 'application/pdf', url: 'https://example.com/' },
  ]),
  assistant('返事', ...request),
  user(JSON.stringify({ version: 'v0.9', action: { name: 'yes', surfaceId: 's', sourceComponentId: 'yes' } })),
  assistant('続き', write('/note', '済み')),
  user('次'),
  assistant('終わり', remove()),
  { candidates: [{ finishReason: 'X' }] },
]

test.each(Object.keys(READ))('%s in Japanese has none of our English', async (format) => {
  const options = { locale: 'ja-JP', open: ['9'] }
  const data = await READ[format](everyComponent.data, options)
  const lynx = await READ[format](everyComponent.lynx, options)
  const transcript = await READ[format](conversation, { locale: 'ja', transcript: true })
  expect(english(`${data} ${lynx} ${transcript}`)).toEqual([])
  const squeezed = (words) => words.replace(/\s/g, '')
  expect(squeezed(data)).toMatch(/データなし.*はい/)
  expect(squeezed(lynx)).toContain('表示するにはアプリで開いてください')
  for (const words of ['ファイル', '承認」を選択', '後で更新されました', '後で削除されました', '応答は停止されました'])
    expect(squeezed(transcript)).toContain(words)
})

test('a box for an unknown component is in Japanese too', async () => {
  const words = await READ.html(everyComponent.data, { locale: 'ja', unknown: 'box' })
  expect(english(words)).toEqual([])
  expect(words).toContain('ほか 2 件')
})

test.each([
  ['pt-BR', {}, 'Sem dados'],
  ['zh', {}, '暂无数据'],
  ['zh-TW', {}, '沒有資料'],
  ['zh-Hans-HK', {}, '暂无数据'],
  ['de-CH-u-nu-latn', {}, 'Keine Daten'],
  ['sv', {}, 'No data'],
  ['sv-FI', { sv: { 'No data': 'Inga data' } }, 'Inga data'],
  ['sv', { en: { 'No data': 'Empty' } }, 'Empty'],
  ['fr', { en: { 'No data': 'Empty' } }, 'Aucune donnée'],
  ['pt-BR', { pt: { 'No data': 'Wide' }, 'pt-br': { 'No data': 'Narrow' } }, 'Narrow'],
  ['pt', { pt: { 'No data': 'Wide' }, 'pt-BR': { 'No data': 'Narrow' } }, 'Wide'],
  ['zh-HK', { 'zh-Hant': { 'No data': '空' } }, '空'],
])('%s with the messages %j says %s', async (locale, messages, words) => {
  expect((await createRenderer({ messages }).text(emptyChart, { locale })).text).toBe(words)
})

test.each([
  [{ fr: { 'Select a dat': 'x' } }, /messages\.fr.*Did you mean .Select a date.\?/],
  [{ fr: { Hello: 'x' } }, /Hello.*docs\/languages\.md/],
  [{ fr: { 'Chose {label}': 'Choix : {lable}' } }, /\{lable\}.*\{label\}/],
  [{ fr: { Yes: '{name}' } }, /no such placeholder\. Remove it/],
  [{ fr: { Yes: ' ' } }, /no text for .Yes/],
  [{ 'Select a date': 'x' }, /no language tag/],
  [{ fr: 'x' }, /must be an object of texts/],
  [[], /must be an object of languages/],
])('the messages %j are refused', (messages: any, error) => {
  expect(() => createRenderer({ messages })).toThrow(error)
})

test('a text of the config stays text, and so does a value that looks like a placeholder', async () => {
  const odd = '</script><b>$& *x* <!here>'
  const own = createRenderer({ messages: { en: { 'No data': odd, 'Chose {label}': '{label}!' } } })
  const { html } = await own.html(emptyChart, { hydrate: true })
  expect(wordsOfHtml(html)).toContain(odd)
  expect(html).not.toContain('<b>')
  expect((await own.slack(emptyChart)).text).not.toContain('<!here>')
  const pressed = user(JSON.stringify({ version: 'v0.9', action: { name: '{label} $&', surfaceId: 's' } }))
  expect((await own.text([assistant('Hi', ...request), pressed], { transcript: true })).text).toContain('{label} $&!')
})

test('settings carry only the words that differ from English, and a page says which way it reads', async () => {
  const stored = async (made, locale) => (await made.json(request, { locale })).surfaces[0].settings.words
  expect(await stored(renderer, 'en-GB')).toBeUndefined()
  const own = createRenderer({ messages: { en: { Close: 'Shut', Yes: 'Yes', Listen: 'Hear' } } })
  expect(await stored(own, 'en')).toEqual({ Close: 'Shut' })
  for (const format of ['html', 'email'])
    expect((await renderer[format](request, { locale: 'ar' })).html).toContain('<html lang="ar" dir="rtl">')
})

async function answering(locale, config = {}) {
  const app = createApp({ ...ANSWERING, store: scratch(), onAnswer() {}, ...config })
  const init = { method: 'POST', headers: { authorization: 'Bearer k' }, body: JSON.stringify(request) }
  const { html } = await (await app.request(`/v1/render?format=email&locale=${locale}`, init)).json()
  const visit = async (path, more = {}) => (await app.request(path, more)).text()
  return { visit, html, link: linksIn(html)[0] }
}

test("the answer page follows the card's locale at every step", async () => {
  const { visit, html, link } = await answering('ja')
  const french = { headers: { 'accept-language': 'fr' } }
  const pages = [
    html,
    await visit(link, french),
    await visit(link, posting({ note: '' })),
    await visit(link, posting({ note: '良い' })),
    await visit(link),
  ]
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 400 * 86_400_000 })
  pages.push(await visit(link, french))
  const expected = [
    '回答ページで入力します',
    '「承認」を押すまで',
    'この項目は必須です',
    '回答を記録しました',
    'すでに回答済みです',
    '期限切れです',
  ]
  for (const [index, page] of pages.entries()) {
    expect(wordsOfHtml(page)).toContain(expected[index])
    expect(english(wordsOfHtml(page))).toEqual([])
    expect(page).toContain('<html lang="ja">')
    expect(page).not.toContain('lang="en"')
  }
})

test('English words on a card in a language that we lack are marked as English', async () => {
  const { visit, link } = await answering('he')
  expect(await visit(link)).toMatch(/<header[^>]* lang="en" dir="ltr">.*Confirm your answer/)
})

test.each([
  ['sv, ar;q=0.8, en;q=0.5', '<html lang="ar" dir="rtl">', 'هذا الرابط لا يعمل'],
  ['fr;q=0, en_US, *, ;;', '<html lang="en">', 'This link does not work'],
  ['en-GB, de', '<html lang="en">', 'This link does not work'],
])('a link with no card follows Accept-Language: %s', async (header, element, title) => {
  const { visit } = await answering('ja')
  const page = await visit('/v1/answer/broken', { headers: { 'accept-language': header } })
  expect(page).toContain(element)
  expect(page).toContain(title)
})

test("readAction refuses in the card's language, with the config's words", async () => {
  const token = (await answering('de')).link.split('/').pop()
  await expect(readAction({ token }, ANSWERING)).rejects.toThrow('Dies ist ein Pflichtfeld.')
  const messages = { de: { 'This field is required.': 'Bitte ausfüllen.' } }
  await expect(readAction({ token }, { ...ANSWERING, messages })).rejects.toThrow('Bitte ausfüllen.')
})
