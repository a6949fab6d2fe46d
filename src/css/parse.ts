import { readStatements, type Statement, textOf } from './syntax.ts'

export type Declaration = [name: string, value: string]

export interface Rule {
  selector: string
  declarations: Declaration[]
  /** The @media, @supports and @container rules around it. */
  conditions: string[]
  /** The dotted name of its layer, or nothing. */
  layer: string
  /** The component of a team's whose `css` has it. */
  owner?: string
}

export interface Sheet {
  rules: Rule[]
  /** In the order in which they were first named. */
  layers: string[]
  /** Each @font-face and @keyframes rule, whole. */
  definitions: string[]
}

/** What the rules around a statement say of it. */
interface Place extends Pick<Rule, 'conditions' | 'layer'> {
  selectors: string[]
}

/** The lowest layer, for what holds until an app says otherwise. */
export const DEFAULTS_LAYER = 'a2ui-defaults'

/** Nested selector lists multiply, so a few lines could otherwise fill the memory. */
const MAX_GROWTH = 100

function declarationOf({ atRule, list, block }: Statement): Declaration | undefined {
  const [name = '', ...rest] = list[0] ?? []
  const colon = rest[0] === ' ' ? 1 : 0
  if (atRule || block || rest[colon] !== ':' || !/^[\w\\\u0080-\uffff-]/.test(name)) return undefined
  const value = textOf([rest.slice(colon + (rest[colon + 1] === ' ' ? 2 : 1)), ...list.slice(1)])
  // A variable may be empty, and Tailwind leans on that.
  if (name.startsWith('--')) return [name, value || ' ']
  return value ? [name.toLowerCase(), value] : undefined
}

const declarationsIn = (statements: Statement[]): Declaration[] =>
  statements.map(declarationOf).filter((one) => one !== undefined)

/** Words, and calls two deep, that are spaced as the tokenizer would leave them. Nearly every style is written so. */
const SIMPLE =
  /^ ?(--[\w-]+|-?[a-z][a-z-]*): ?((?! )(?:[\w#%.-]|[ ,](?=[\w#.-])|\((?:[\w#%., -]|\([\w#%., -]*\))*\))+)$/

/** Reads a style attribute. As in a browser, a malformed declaration costs only itself. */
export function parseDeclarations(style: string): Declaration[] {
  if (style.length < 1000 && !/ {2}|url\(/i.test(style)) {
    const found = style
      .split(';')
      .filter(Boolean)
      .map((text) => SIMPLE.exec(text))
    if (found.every((match) => match !== null)) return found.map(([, name = '', value = '']) => [name, value])
  }
  return declarationsIn(readStatements(style, true))
}

/** Writes a nested selector out. `&` means `:is()` of the parents, which one parent can often do without. */
function unnest(tokens: string[], parents: string[]): string {
  const [first = ':root'] = parents
  const relative = parents.length > 0 && (!tokens.includes('&') || /^[>+~]$/.test(tokens[0] as string))
  return (relative ? ['&', ' ', ...tokens] : tokens)
    .map((token, index, all) => {
      if (token !== '&') return token
      const fits = (index === 0 || /^[.#[:][^\s>+~]*$/.test(first)) && !/^[\w-]/.test(all[index + 1] ?? '')
      return parents.length < 2 && fits ? first : `:is(${parents.join(',') || first})`
    })
    .join('')
}

const serialise = ({ atRule, list, block }: Statement): string =>
  `${atRule}${atRule && list.length ? ' ' : ''}${textOf(list)}${block ? `{${block.map(serialise).join('')}}` : ';'}`

/** Registering a variable would change it for the whole page, so its initial value becomes an ordinary rule. */
function propertyRules(name: string, descriptors: Declaration[]): Rule[] {
  const { inherits, syntax, 'initial-value': given = 'initial' } = Object.fromEntries(descriptors)
  // Without its registration, a bare zero is a number, which calc() cannot add to a length.
  const value = given === '0' && syntax?.includes('length') ? '0px' : given
  return (inherits === 'true' ? ['html'] : ['*', '::before', '::after']).map((selector) => ({
    selector,
    declarations: [[name, value]],
    conditions: [],
    layer: DEFAULTS_LAYER,
  }))
}

/** Reads a stylesheet into a flat list with one rule for each selector. */
export function parseSheet(css: string): Sheet {
  const rules: Rule[] = []
  const layers = new Set([DEFAULTS_LAYER])
  const definitions: string[] = []
  const initial = new Map<string, Rule>()
  let room = MAX_GROWTH * (css.length + 1000)

  function spend(size: number): void {
    room -= size
    if (room < 0) throw new RangeError('A stylesheet nests too many selector lists to be written out. Nest fewer.')
  }

  function visit(statements: Statement[], place: Place): void {
    const { selectors, conditions, layer } = place
    // Declarations that follow a nested rule also follow it in the cascade, so each run of them is a rule of its own.
    let run: Declaration[] | undefined
    for (const statement of statements) {
      const declaration = declarationOf(statement)
      if (!declaration) {
        run = undefined
        visitRule(statement, place)
      } else if (run) run.push(declaration)
      else {
        run = [declaration]
        spend(selectors.length)
        for (const selector of selectors) rules.push({ selector, declarations: run, conditions, layer })
      }
    }
  }

  function visitRule(statement: Statement, place: Place): void {
    const { atRule, list, block } = statement
    const enter = (change: Partial<Place>): void => visit(block ?? [], { ...place, ...change })
    if (atRule === '@layer') {
      const own = list.length ? list.map((name) => name.join('')) : [`unnamed-${layers.size}`]
      const names = own.map((name) => (place.layer && `${place.layer}.`) + name)
      for (const name of names) layers.add(name)
      enter({ layer: names[0] })
    } else if (!block) return
    else if (/^@(media|supports|container)$/.test(atRule))
      enter({ conditions: [...place.conditions, `${atRule} ${textOf(list)}`] })
    else if (/^@(font-face|keyframes)$/.test(atRule)) definitions.push(serialise(statement))
    else if (atRule === '@property')
      for (const rule of propertyRules(textOf(list), declarationsIn(block))) {
        const earlier = initial.get(rule.selector)
        if (earlier) earlier.declarations.push(...rule.declarations)
        else initial.set(rule.selector, rule)
      }
    else if (!atRule && list.length && list.every((tokens) => tokens.length)) {
      const copies = list.length + list.flat().filter((token) => token === '&').length
      spend(copies * place.selectors.join().length)
      enter({ selectors: list.map((tokens) => unnest(tokens, place.selectors)) })
    }
  }

  visit(readStatements(css, false), { selectors: [], conditions: [], layer: '' })
  return { rules: [...initial.values(), ...rules], layers: [...layers], definitions }
}
