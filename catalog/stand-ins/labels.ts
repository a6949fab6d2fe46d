// Reads props such as `emailLabel`, which name another prop or a control, and are seldom facts themselves.
import { type JsonObject, type Part, plainName } from '../../src/view/index.ts'
import { LockedField } from './locked-field.tsx'
import { part } from './parts.ts'
import type { Reader } from './reader.ts'
import { asCell, asText } from './values.ts'
import { humanise, wordsOf } from './words.ts'

const CONTROL =
  /^(submit|cancel|confirm|add|remove|delete|edit|save|reset|clear|close|back|retry|button|cta|loading|empty|expand|collapse)$/
const MAX_PROPS = 100

/** A label with its value is a fact, or an input if that is empty. The words of a control that is not drawn are left out. */
export function takeLabelled(read: Reader): { inputs: Part[]; pairs: JsonObject[] } {
  const [inputs, pairs]: [Part[], JsonObject[]] = [[], []]
  for (const [prop, label] of read.rest().slice(0, MAX_PROPS)) {
    const words = wordsOf(prop)
    const [last = '', stem] = [words.at(-1), words.slice(0, -1).join('')]
    if (typeof label !== 'string' || read.isRead(prop) || !/^(label|text|placeholder|cta)$/.test(last)) continue
    // `statusLabel` may be the words for the code in `status`, and then it names nothing.
    const isCaption = /[:：]$/.test(label) || plainName(label.slice(0, 80)).includes(stem)
    const named =
      stem && last === 'label'
        ? (read.find(`${stem}value`, asCell) ??
          read.find(stem, (value) => (isCaption ? asCell(value) : value === '' || undefined)))
        : undefined
    if (named) {
      read.use(prop)
      const value = asCell(read.use(named))
      if (value) pairs.push({ label: label.replace(/[:：]$/, ''), value })
      else inputs.push(part(LockedField, { label, placeholder: read.take(`${stem}placeholder`, asText) }))
    } else if (last === 'placeholder' || CONTROL.test(words[0] ?? '') || plainName(label.slice(0, 80)) === stem)
      read.omit(prop)
  }
  return { inputs, pairs }
}

/** `priceLabel` is a price, written out. */
export function factName(prop: string, all: [string, unknown][]): string {
  const stem = prop.replace(/(?<=[a-z])(Label|Text|Display|Formatted)$/, '')
  return humanise(stem === prop || all.slice(0, MAX_PROPS).some(([other]) => other === stem) ? prop : stem)
}
