import type { Budget } from '../shared/limits.ts'
import type { Viewport } from './conditions.ts'
import { GLOBAL_KEYWORD, longhands, SIDES } from './longhands.ts'
import type { Declaration } from './parse.ts'
import { fillVariables, resolveValue } from './values.ts'

export type Style = Record<string, string>

export type Variables = Record<string, string | undefined>

export interface Computed {
  /** What the element's own declarations come to. */
  own: Style
  /** What its children inherit. */
  inherited: Style
  variables: Variables
}

export interface Setting extends Viewport {
  rtl: boolean
  budget: Pick<Budget, 'spend'>
}

const INHERITED =
  /^(color|font-.*|line-height|(letter|word)-spacing|text-(align|transform|indent|shadow|wrap)|white-space|word-break|overflow-wrap|list-style-type|visibility|border-(collapse|spacing))$/
const FONT_SIZES: Style = {
  'xx-small': '9px',
  'x-small': '10px',
  small: '13px',
  medium: '16px',
  large: '18px',
  'x-large': '24px',
  'xx-large': '32px',
  smaller: '0.833em',
  larger: '1.2em',
}
const LINE_WIDTHS: Style = { thin: '1px', medium: '3px', thick: '5px' }
const percentAsEm = (value: string): string => value.replace(/([\d.]+)%/g, (_, share) => `${share / 100}em`)

/** The variables in force at an element. Without any of its own, it shares the object of its parent. */
export function variablesOf(declarations: Declaration[], outer: Variables, budget: Pick<Budget, 'spend'>): Variables {
  const pending = new Map(declarations.filter(([name]) => name.startsWith('--')))
  if (!pending.size) return outer
  const variables = Object.create(outer)
  const started = new Set<string>()
  const lookUp = (name: string): string | undefined => {
    const given = pending.get(name)
    if (given === undefined || given === 'inherit' || given === 'unset') return variables[name]
    if (started.has(name)) return variables[name]
    started.add(name)
    // A variable that needs itself has no value.
    variables[name] = undefined
    if (given !== 'initial') variables[name] = fillVariables(given, lookUp)
    budget.spend('styleSteps', (variables[name]?.length ?? 0) / 20)
    return variables[name]
  }
  for (const name of pending.keys()) lookUp(name)
  return variables
}

/** A side with no style has no border, whatever its width. */
function settleBorders(own: Style, color: string): void {
  for (const side of SIDES) {
    const [width, style, paint] = [`border-${side}-width`, `border-${side}-style`, `border-${side}-color`]
    const given = own[width] ?? 'medium'
    if (!/^(none|hidden)$/.test(own[style] ?? 'none') && Number.parseFloat(given) !== 0) {
      own[width] = LINE_WIDTHS[given] ?? given
      own[paint] ??= color
    } else for (const name of [width, style, paint]) delete own[name]
  }
}

/** Turns cascaded declarations, weakest first, into longhands with absolute values. */
export function compute(declarations: Declaration[], parent: Computed, setting: Setting): Computed {
  const { budget } = setting
  budget.spend('styleSteps', declarations.length)
  const variables = variablesOf(declarations, parent.variables, budget)
  const specified = new Map<string, string>()
  for (const [property, text] of declarations) {
    if (property.startsWith('--')) continue
    const filled = fillVariables(text, (name) => variables[name]) || 'unset'
    budget.spend('styleSteps', 2 + filled.length / 4)
    for (const [name, value] of longhands(property.toLowerCase(), filled, setting.rtl)) {
      // Deleted first, so that a later longhand still follows an earlier shorthand.
      specified.delete(name)
      specified.set(name, value)
    }
  }

  const own: Style = {}
  const outer = parent.inherited
  const context = { ...setting, fontSize: Number.parseFloat(outer['font-size'] ?? '16'), color: outer.color ?? '#000' }
  const settle = (name: string, value = 'initial'): void => {
    if (value === 'inherit' || (value === 'unset' && INHERITED.test(name))) {
      const passed = outer[name] ?? parent.own[name]
      if (passed) own[name] = passed
    } else if (GLOBAL_KEYWORD.test(value)) return
    else if (name === 'font-size') own[name] = resolveValue(percentAsEm(FONT_SIZES[value] ?? value), context)
    else if (name === 'font-weight')
      own[name] = { normal: '400', bold: '700', bolder: '700', lighter: '300' }[value] ?? value
    else own[name] = resolveValue(name === 'line-height' ? percentAsEm(value) : value, context)
  }
  // Every other value may be relative to these two.
  for (const name of ['font-size', 'color']) {
    settle(name, specified.get(name))
    specified.delete(name)
  }
  context.fontSize = Number.parseFloat(own['font-size'] ?? '') || context.fontSize
  context.color = own.color ?? context.color
  for (const [name, value] of specified) settle(name, value)
  settleBorders(own, context.color)
  const passedOn = Object.entries(own).filter(([name]) => INHERITED.test(name))
  return { own, variables, inherited: { ...outer, ...Object.fromEntries(passedOn) } }
}
