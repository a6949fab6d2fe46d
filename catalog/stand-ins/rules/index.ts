// The table of stand-ins. To teach a new synonym, add its word to a row.
import type { Draw } from '../parts.ts'
import type { Reader } from '../reader.ts'
import { asAction, asFlag, asNodes, asText, filled, listOf } from '../values.ts'
import { toneOf } from '../words.ts'
import { drawBreakdown, drawChart } from './charts.ts'
import * as content from './content.ts'
import * as figures from './figures.ts'
import * as inputs from './inputs.ts'
import * as layout from './layout.ts'
import { asCells, drawTable } from './tables.ts'

/** Each row's words are endings of names, in lower case with no separators. The first row whose props fit is used. */
const BY_NAME: [endings: string, draw: Draw][] = [
  ['chart charts chartjs graph plot sparkline histogram donut doughnut pie vega vegalite bars trend', drawChart],
  ['chart graph plot', drawBreakdown],
  ['chart graph plot vega vegalite', content.drawSpec],
  ['table datagrid grid spreadsheet leaderboard', drawTable],
  [
    'progress progressbar progressindicator progresscircle progressring progressspinner meter gauge',
    figures.drawProgress,
  ],
  ['metric stat statistic kpi figure counter number indicator score gauge', figures.drawMetric],
  ['metrics stats kpis statgroup statgrid metricgrid kpigrid kpirow', figures.drawMetrics],
  ['rating rate stars', figures.drawRating],
  ['timeline steps stepper steplist stepindicator wizard tracker feed', figures.drawTimeline],
  [
    'keyvalue keyvaluelist keyvalues descriptions descriptionlist definitionlist facts factset details properties',
    figures.drawFacts,
  ],
  ['keyvalue fact row pair property detail', figures.drawFact],
  ['button btn cta fab', inputs.drawButton],
  ['datepicker timepicker datetimepicker dateinput timeinput datetimeinput datefield timefield', inputs.drawDate],
  [
    'select dropdown combobox picker choice choices multiselect radio radios radiogroup radiobuttons checkboxgroup chips chipgroup segmented segmentedcontrol togglegroup buttontoggle selector listbox autocomplete',
    inputs.drawPicker,
  ],
  ['checkbox switch toggle checkboxrow switchrow togglerow', inputs.drawCheckBox],
  ['slider range rangeinput', inputs.drawSlider],
  ['stepper', inputs.drawStepper],
  ['input textfield field textarea textbox searchbox searchbar search', inputs.drawTextField],
  ['tabs tabbar tabgroup tabset tab', layout.drawTabs],
  ['modal dialog drawer sheet popover popup', layout.drawDialog],
  ['gallery carousel slideshow slider images imagegrid photos', content.drawGallery],
  ['carousel gallery slideshow scroller', layout.drawCarousel],
  ['grid masonry', layout.drawGrid],
  [
    'row hstack hbox flex inline cluster wrap columns split toolbar bar actions footer buttongroup chipgroup labelgroup taggroup badgegroup avatarstack breadcrumb breadcrumbs nav titlearea',
    layout.drawRow,
  ],
  ['divider separator rule hr', layout.drawDivider],
  ['spacer space gap', layout.drawSpacer],
  ['heading header title headline', content.drawHeading],
  ['caption overline eyebrow subtitle hint helpertext footnote', content.drawCaption],
  ['code codeblock snippet pre terminal', content.drawCode],
  ['quote blockquote', content.drawQuote],
  ['formula latex katex math equation', content.drawFormula],
  ['mermaid diagram flowchart', content.drawDiagram],
  ['map', content.drawMap],
  ['label', content.drawStateLabel],
  ['text label paragraph markdown typography body prose', content.drawText],
  ['badge chip tag pill lozenge status token', content.drawBadge],
  ['badges chips tags taglist', content.drawBadges],
  ['alert callout banner notice toast snackbar notification warning error tip flash admonition', content.drawAlert],
  ['link anchor hyperlink', content.drawLink],
  ['avatar persona', content.drawAvatar],
  ['icon glyph', content.drawIcon],
  ['image img picture photo thumbnail logo', content.drawImage],
  ['video audio videoplayer audioplayer', content.drawMedia],
  ['frame iframe webview embed html srcdoc url', content.drawEmbed],
  ['lottie lottieanimation rive', content.drawAnimation],
  ['spinner loader loading skeleton', content.drawLoading],
]

const DRAWS = new Map<string, Draw[]>()
for (const [endings, draw] of BY_NAME)
  for (const ending of endings.split(' ')) DRAWS.set(ending, [...(DRAWS.get(ending) ?? []), draw])

/** These end a name without saying what it is: a `StatCard` is a stat. */
const WEAK =
  /^(card|tile|panel|view|viewer|widget|component|block|box|display|item|element|section|container|control|v)$/

/** The rules that a name calls for. A longer ending says more, so `ProgressBar` is tried as that before it is a bar. */
export function byName(words: string[]): Draw[] {
  const endings = [3, 2, 1].map((length) => words.slice(-length).join(''))
  const draws = endings.flatMap((ending) => DRAWS.get(ending) ?? [])
  return [
    ...new Set(words.length > 1 && WEAK.test(words.at(-1) ?? '') ? [...draws, ...byName(words.slice(0, -1))] : draws),
  ]
}

/** Whether a rule shows values as text. The others compute with them or edit them, and need them as they came. */
export const writesValues = (draw: Draw): boolean =>
  [
    drawTable,
    drawBreakdown,
    figures.drawMetric,
    figures.drawMetrics,
    figures.drawFact,
    figures.drawFacts,
    content.drawText,
    content.drawBadge,
  ].includes(draw)

/** Whether a rule draws one small thing, of which nothing is left while its data is missing. */
export const needsData = (draw: Draw): boolean =>
  [content.drawBadge, content.drawAlert, content.drawAvatar, figures.drawRating, figures.drawProgress].includes(draw)

const isList = listOf(Boolean)
const hasOnly = (read: Reader, count: number): boolean => read.rest().length === count

/** For a name that says nothing: what the props alone show it to be. */
export const BY_SHAPE: [test: (read: Reader) => unknown, draw: Draw][] = [
  [(read) => read.peek('columns headers', isList), drawTable],
  [(read) => read.peek('rows', filled(listOf(asCells))), drawTable],
  [figures.isDeterminate, figures.drawProgress],
  [(read) => read.peek('series datasets', isList) && read.find('labels categories'), drawChart],
  [(read) => read.peek('tabs', isList), layout.drawTabs],
  [(read) => read.peek('options choices', isList) && read.find('value selected'), inputs.drawPicker],
  [(read) => read.peek('checked', asFlag) !== undefined && read.find('label'), inputs.drawCheckBox],
  [(read) => read.find('placeholder') && read.find('value'), inputs.drawTextField],
  [(read) => read.find('label') && read.find('value') && read.find('trend delta change'), figures.drawMetric],
  [(read) => read.find('label') && read.find('value') && hasOnly(read, 2), figures.drawFact],
  [(read) => read.peek('severity', toneOf) && read.find('body message text') && hasOnly(read, 2), content.drawAlert],
  [(read) => read.peek('label', asText) && read.peek('action', asAction) && hasOnly(read, 2), inputs.drawButton],
  [(read) => read.peek('text', asText) && hasOnly(read, 1), content.drawText],
  [(read) => read.peek('children child', asNodes) && hasOnly(read, 1), layout.drawColumn],
  [(read) => read.find('children') && hasOnly(read, 0), layout.drawColumn],
]
