import type { VNode } from 'preact'
import * as z from 'zod'
import {
  defineComponent,
  dynamic,
  leastWidth,
  Phrase,
  roomInMail,
  textWidth,
  type ViewContext,
  wrapClass,
} from '../../src/view/index.ts'
import { EMAIL_LAYOUT } from './email-layout.ts'
import { cellText } from './table-cells.ts'

export interface Fact {
  label: string
  value: string
}

type Place = Pick<ViewContext, 'width' | 'direction'>

const factText = ({ label, value }: Fact): string => (label ? `${label}: ${value}`.trim() : value)

/** Labels with their values at the far edge. A value that would be cramped there goes under its label. */
function linesOf(facts: Fact[], width: number, Term: 'dt' | 'div', Detail: 'dd' | 'div') {
  const room = width - 16
  return facts.map(({ label, value }, index) => {
    const beside = leastWidth(label) + leastWidth(value) <= room && textWidth(label) + textWidth(value) <= room * 1.2
    const name = `a2ui-fact${beside ? ' a2ui-fact-beside' : ''}${index ? ' a2ui-fact-later' : ''}`
    const term = (
      <Term class={`a2ui-fact-label${wrapClass(label)}`}>
        <Phrase text={label} />
      </Term>
    )
    const detail = (
      <Detail class={`a2ui-fact-value${wrapClass(value)}`}>
        <Phrase text={value} />
      </Detail>
    )
    return { beside, name, term, detail }
  })
}

export const drawFacts = (facts: Fact[], { width }: Place, modifier = ''): VNode => (
  <dl class={`a2ui-facts ${modifier}`.trim()}>
    {linesOf(facts, width, 'dt', 'dd').map(({ name, term, detail }) => (
      <div class={name}>{[term, detail]}</div>
    ))}
  </dl>
)

export const mailFacts: typeof drawFacts = (facts, { width, direction }, modifier = '') => (
  <table {...EMAIL_LAYOUT} class={`a2ui-facts ${modifier}`.trim()}>
    {linesOf(facts, roomInMail(width), 'div', 'div').map(({ beside, name, term, detail }) => (
      <tr>
        <td class={name}>
          {beside ? (
            <table {...EMAIL_LAYOUT}>
              <tr>
                <td style={`vertical-align:top;padding-${direction === 'rtl' ? 'left' : 'right'}:16px`}>{term}</td>
                <td style="vertical-align:top">{detail}</td>
              </tr>
            </table>
          ) : (
            [term, detail]
          )}
        </td>
      </tr>
    ))}
  </table>
)

export const factsCss = `
.a2ui-facts { display: flex; flex-direction: column; min-width: 0; margin: 0; font-size: 14px; line-height: 20px }
.a2ui-fact { display: flex; flex-direction: column; gap: 2px 16px; padding: 8px 0 }
.a2ui-fact-later { border-top: 1px solid var(--a2ui-border) }
.a2ui-fact-beside { flex-direction: row; justify-content: space-between }
.a2ui-fact-label { color: var(--a2ui-muted) }
.a2ui-fact-value { margin: 0; font-weight: 500 }
.a2ui-fact-beside .a2ui-fact-value { text-align: end }
`

export const factsOf = (items: { label: string; value?: unknown }[]): Fact[] =>
  items.map(({ label, value }) => ({ label, value: cellText(value) ?? '' }))

export const KeyValueList = defineComponent({
  name: 'KeyValueList',
  description: 'The facts about one thing, such as an order or a booking: a label and a plain value on each line.',
  layout: { fills: true, minWidth: 200 },
  schema: z.object({
    items: dynamic(
      z.array(z.object({ label: dynamic(z.string()), value: dynamic(z.unknown()).describe('Text or a number.') })),
    ),
  }),
  view: ({ items }, context) => drawFacts(factsOf(items), context),
  text: ({ items }) => factsOf(items).map(factText).join('\n'),
  problem({ items }) {
    const nested = items.findIndex(({ value }) => cellText(value) === undefined)
    return nested < 0
      ? undefined
      : `KeyValueList.items[${nested}].value is an object, and is left empty. Give text or a number.`
  },
  email: ({ items }, context) => mailFacts(factsOf(items), context),
  css: [
    factsCss,
    `
.a2ui-column > .a2ui-facts { align-self: stretch }
.a2ui-row.a2ui-row > .a2ui-facts { flex: 1 1 0; min-width: 200px; max-width: none }
.a2ui-row > .a2ui-card:not([data-a2ui-weight]) > .a2ui-facts { min-width: 180px }
`,
  ],
})
