// Finds where each JSON value stands in a text, which may be prose, a log, or JSON inside the strings of other JSON.

export interface Span {
  from: number
  to: number
}

export interface Written extends Span {
  /** The name that it has in an object. */
  key?: Span & { name: string }
  /** Set for a string, a number, a boolean or null. */
  scalar?: unknown
  /** Set for an object, and for a list, whose names are its indexes. */
  members?: Map<string, Written>
}

const TOKEN = /"(?:[^"\\\n]|\\.)*"|'(?<=[{[,:]\s*')(?:[^'\\\n]|\\.)*'|[{}[\]]|[\w$.+-]+/g
const CHARACTER = /\\u[\da-f]{4}|\\.|./gis
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f' }
/** Python's spellings are read too, as they are in a render. */
const WORDS: Record<string, unknown> = { true: true, True: true, false: false, False: false, null: null, None: null }

function unescaped(written: string): string {
  if (written.length === 6) return String.fromCharCode(Number.parseInt(written.slice(2), 16))
  return written.length === 1 ? written : (ESCAPES[written.slice(1)] ?? written.slice(1))
}

/** Every object and list in the text, in order. One that is never closed is there too, with what it has so far. */
export function containersIn(text: string, offsetOf = (index: number): number => index): Written[] {
  const found: Written[] = []
  const open: { container: Written; isList: boolean; key?: Written['key'] }[] = []

  function add(value: Written): void {
    const holder = open.at(-1)
    const members = holder?.container.members
    if (!holder || !members) return
    if (holder.isList) members.set(String(members.size), value)
    else if (holder.key) {
      members.set(holder.key.name, Object.assign(value, { key: holder.key }))
      holder.key = undefined
    } else if (!value.members) holder.key = { from: value.from, to: value.to, name: String(value.scalar) }
  }

  function readString(body: string, start: number): string {
    if (!/[\\{]/.test(body)) return body
    const characters = [...body.matchAll(CHARACTER)]
    const value = characters.map(([written]) => unescaped(written)).join('')
    const inner = (index: number): number => offsetOf(start + (characters[index]?.index ?? body.length))
    if (value.includes('{')) for (const container of containersIn(value, inner)) found.push(container)
    return value
  }

  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const span = { from: offsetOf(index), to: offsetOf(index + token.length) }
    if (token === '{' || token === '[') {
      const container = { ...span, members: new Map() }
      add(container)
      found.push(container)
      open.push({ container, isList: token === '[' })
    } else if (token === '}' || token === ']') open.pop()
    else if (/^["']/.test(token)) add({ ...span, scalar: readString(token.slice(1, -1), index + 1) })
    else if (Object.hasOwn(WORDS, token)) add({ ...span, scalar: WORDS[token] })
    else add({ ...span, scalar: Number.isNaN(Number(token)) ? token : Number(token) })
  }
  return found
}

/** Whether what is written is this value. */
export function spells({ scalar, members }: Written, value: unknown): boolean {
  if (typeof value !== 'object' || value === null)
    // A number with more digits than a double holds is read as a string.
    return scalar === value || (typeof scalar === 'number' && scalar === Number(value))
  const entries = Object.entries(value)
  return (
    members?.size === entries.length &&
    entries.every(([name, item]) => {
      const member = members.get(name)
      return member !== undefined && spells(member, item)
    })
  )
}
