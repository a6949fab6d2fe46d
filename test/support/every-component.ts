// Each built-in component with as little as it takes, so that it shows our own words. The agent's words are Japanese.
import { call, column, surface, text } from './messages.ts'

const DATA = 'urn:a2ui-ssr:catalog:data:1'
const LYNX = 'https://unpkg.com/@lynx-js/genui/a2ui/dist/catalog.json'
const url = (file) => `https://example.com/${file}`
const bound = (name) => ({ label: '欄', value: { path: `/${name}` } })
const series = [{ values: [1, 2] }, { values: [3, 4] }]
const values = Array.from({ length: 30 }, (_, index) => index + 1)
const failing = (name, args) => ({ checks: [{ condition: call(name, args) }] })

const DATA_PARTS = [
  ['Text', { text: '本文' }],
  ['Image', { url: url('1.png') }],
  ['Icon', { name: { svgPath: 'M4 4h16v16z' } }],
  ['Video', { url: url('1.mp4'), posterUrl: url('2.png') }],
  ['AudioPlayer', { url: url('1.mp3') }],
  ['Row', { children: ['一', '未着'] }],
  ['List', { children: ['二'] }],
  ['Card', { child: '三' }],
  ['Tabs', { tabs: [{ title: '頁', child: '四' }] }],
  ['Modal', { trigger: '五', content: '六' }],
  ['Divider', {}],
  ['Button', { child: '七', action: { event: { name: '送る' } }, ...failing('required', { value: '' }) }],
  ['TextField', { ...bound('number'), variant: 'number' }],
  ['TextField', { ...bound('secret'), variant: 'obscured' }],
  ['CheckBox', bound('flag')],
  ['ChoicePicker', { ...bound('choice'), filterable: true, options: [{ label: '甲', value: '甲' }] }],
  ['Slider', { ...bound('level'), max: 10 }],
  ['DateTimeInput', { value: { path: '/day' }, enableDate: true, min: '2030-01-01', max: '2031-01-01' }],
  ['DateTimeInput', { value: { path: '/hour' }, enableTime: true }],
  ['DateTimeInput', bound('moment')],
  ...['up', 'down', 'flat'].map((trend) => ['Metric', { label: '売上', value: 1, trend }]),
  ['Badge', { text: '新' }],
  ['Progress', { value: 3, max: 10 }],
  ...['neutral', 'info', 'success', 'warning', 'danger'].map((tone) => ['Alert', { text: '告知', tone }]),
  ['Rating', { value: 4 }],
  ['Avatar', { name: '山' }],
  ['Heading', { text: '見出し' }],
  ['Link', { text: '先', url: url('1') }],
  ['Code', { code: '1 + 1' }],
  ['Table', { columns: ['列'], rows: [] }],
  ['KeyValueList', { items: [{ label: '鍵', value: '1' }] }],
  ['Timeline', { items: ['done', 'current', 'upcoming', 'failed'].map((status) => ({ title: '段', status })) }],
  ['Grid', { children: ['八'] }],
  ['Chart', { type: 'bar', labels: ['甲', '乙'], series, stacked: true }],
  ['Chart', { type: 'donut', series: [{ values }] }],
  ['Chart', { type: 'scatter', series: [{ points: [{ x: 1, y: 2 }] }] }],
  ['Chart', { series: [] }],
  ['謎', { 有効: true, 無効: false, 行: values.slice(0, 14).map((番) => ({ 番 })) }],
]

const LYNX_PARTS = [
  ['Loading', {}],
  ['RadioGroup', { items: ['甲'], value: '甲', accessibility: { label: '組' } }],
  ['LineChart', { labels: ['甲', '乙'], series: [{ name: '', values: [1, 2] }] }],
  ['PieChart', { data: [{ value: 1 }] }],
  ['LazyComponent', { url: url('1') }],
  ['McpApp', { url: url('1') }],
]

const listed = (parts) => column(...parts.map(([component, props], at) => ({ id: `${at}`, component, ...props })))

export const everyComponent = {
  data: surface(
    [...listed(DATA_PARTS), ...[...'一二三四五六七八'].map((id) => text(id, id))],
    { secret: '秘密の言葉' },
    { catalogId: DATA },
  ),
  lynx: surface(listed(LYNX_PARTS), undefined, { catalogId: LYNX }),
}
