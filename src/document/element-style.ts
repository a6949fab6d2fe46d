// Components' CSS reaches every element, as it was written. An app's CSS reaches the ordinary HTML of its own views,
// and is computed to px and rgb(), since it leans on all that a browser knows.
import type { Element } from 'domhandler'
import { type Computed, compute, type Setting, type Style, type Variables, variablesOf } from '../css/compute.ts'
import { longhands } from '../css/longhands.ts'
import { cascade, type Matcher } from '../css/match.ts'
import type { Declaration } from '../css/parse.ts'
import { PAGE_TEXT } from '../css/scope.ts'
import { fillVariables, resolveValue } from '../css/values.ts'
import { plainStyle } from './plain-style.ts'

/** All that decides the style of an element, or of its ::before or ::after. */
export interface Subject {
  name: string
  /** Whether it is ordinary HTML, and whether its parent is. */
  plain: boolean
  inPlain: boolean
  components: Matcher[]
  app: Matcher[]
  inline: Declaration[]
}

export interface ElementStyle {
  declarations: Declaration[]
  /** What it hands down. */
  computed: Computed
}

const NO_BORDER: Declaration[] = [
  ['border-style', 'solid'],
  ['border-width', '0'],
]

const isVariable = ([name]: Declaration): boolean => name.startsWith('--')

export const pick = (style: Style, pattern: RegExp): Style =>
  Object.fromEntries(Object.entries(style).filter(([name]) => pattern.test(name)))

/** Functions that an engine or a mail client lacks. Those that need the text's size or colour cannot be solved here. */
const UNEVENLY_DRAWN = /^(?!.*(\dem|currentcolor)).*\b(clamp|color-mix|light-dark|(ok)?l(ab|ch)|hwb)\(/i

/** Writes a declaration of a component's CSS so that every writer reads it alike. */
function portable([name, value]: Declaration, setting: Setting): Declaration[] {
  const solved = UNEVENLY_DRAWN.test(value) ? resolveValue(value, { ...setting, fontSize: 0, color: '' }) : value
  return name === 'font' ? longhands(name, solved, setting.rtl) : [[name, solved]]
}

/** A declaration whose variable has no value is left out. */
export const filled = (declarations: Declaration[], variables: Variables, setting: Setting): Declaration[] =>
  declarations.flatMap((declaration): Declaration[] => {
    const value = !isVariable(declaration) && fillVariables(declaration[1], (name) => variables[name])
    return value ? portable([declaration[0], value], setting) : []
  })

export function elementStyle(subject: Subject, parent: Computed, setting: Setting): ElementStyle {
  const { name, components, app, inline } = subject
  if (subject.plain) {
    const computed = compute([...cascade(components).filter(isVariable), ...cascade(app, inline)], parent, setting)
    const text = subject.inPlain ? {} : pick(computed.inherited, PAGE_TEXT)
    const own = plainStyle(name, { ...computed, own: { ...text, ...computed.own } })
    return { declarations: filled(cascade(components, own), computed.variables, setting), computed }
  }
  const given = [...inline]
  if (subject.inPlain) {
    // A container may space and divide our components, but its other rules stop here.
    const variables = cascade(app).filter(isVariable)
    const spacing = cascade(app.filter(({ selector }) => selector.includes('>')))
    given.push(...variables, ...plainStyle(name, compute([...variables, ...NO_BORDER, ...spacing], parent, setting)))
  }
  const all = cascade(components, given)
  const variables = variablesOf(all, parent.variables, setting.budget)
  return {
    declarations: filled(all, variables, setting),
    computed: variables === parent.variables ? parent : { ...parent, variables },
  }
}

/** SVG has its paint in attributes, which may name variables and any kind of colour. */
export function computeAttributes({ attribs }: Element, computed: Computed, setting: Setting): void {
  for (const [name, value] of Object.entries(attribs)) {
    if (name === 'style' || !value.includes('(')) continue
    if (/^(fill|stroke|(stop-|flood-)?color)$/.test(name) && !value.startsWith('url('))
      attribs[name] = compute([[name, value]], computed, setting).own[name] ?? 'currentColor'
    else attribs[name] = fillVariables(value, (variable) => computed.variables[variable]) ?? ''
  }
}
