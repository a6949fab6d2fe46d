import { type Cardinality, Graph, type Node } from '../graph.ts'
import { refuse, type Statement } from '../refusal.ts'
import { labelOf, withGenerics } from './label.ts'
import { splitAtSemicolons, takeBody } from './source.ts'
import { Styles } from './styles.ts'

const CARDINALITIES: [Cardinality, string[]][] = [
  ['0..1', ['|o', 'o|', 'zero or one', 'one or zero']],
  ['0..*', ['}o', 'o{', 'zero or more', 'zero or many', 'many(0)', '0+', 'many']],
  ['1..*', ['}|', '|{', 'one or more', 'one or many', 'many(1)', '1+']],
  ['1', ['||', 'only one', 'one', '1']],
]
const COUNT = CARDINALITIES.flatMap(([, forms]) => forms)
  .toSorted((a, b) => b.length - a.length)
  .map((form) => form.replace(/[|{}()+]/g, '\\$&'))
  .join('|')
const ENTITY =
  '("[^"]+"|[\\p{L}\\p{M}\\p{N}_$]+(?:[.-][\\p{L}\\p{M}\\p{N}_$]+)*)(?: ?\\[([^\\]]+)\\])?(?::::([\\w,-]+))?'
const RELATIONSHIP = new RegExp(
  `^${ENTITY} ?(${COUNT}) ?(--|\\.\\.|\\.-|-\\.|to|optionally to) ?(${COUNT}) ?${ENTITY}(?: ?:(.*))?$`,
  'u',
)
const DECLARATION = new RegExp(`^${ENTITY} ?(?:\\{(.*))?$`, 'u')
const KEY = '(?:PK|FK|UK)\\b'
const ATTRIBUTE = new RegExp(
  `((?:\\([^)]*\\)|[^ "(])+) ([^ "]+)(?: (${KEY}(?:[, ] ?${KEY})*))?(?: ?"([^"]*)")?(?: |$)`,
  'gy',
)
const NO_ATTRIBUTE = 'is not an attribute. Write `type name PK "comment"`'

const cardinalityOf = (form = ''): Cardinality | undefined =>
  CARDINALITIES.find(([, forms]) => forms.includes(form))?.[0]

/** Each is a type, a name, keys and a comment. */
function attributesIn(statement: Statement): string[][] {
  const found = [...statement.text.matchAll(ATTRIBUTE)]
  if (found.map(([all]) => all).join('') !== statement.text) refuse(statement, NO_ATTRIBUTE)
  return found.map(([, type = '', name = '', keys = '', comment]) => [withGenerics(type), name, keys, labelOf(comment)])
}

export function readEntities(lines: Statement[]): Graph {
  const graph = new Graph()
  const styles = new Styles(graph)

  function entity([name, alias, className]: string[]): Node {
    const node = graph.node(labelOf(name), 'record')
    if (alias) node.label = labelOf(alias)
    node.sections ??= [[]]
    styles.assign(node.id, className)
    return node
  }

  const queue = splitAtSemicolons(lines)
  for (let statement = queue.shift(); statement; statement = queue.shift()) {
    const relationship = RELATIONSHIP.exec(statement.text)
    if (relationship) {
      const [start, stroke, end] = relationship.slice(4)
      graph.connect({
        from: entity(relationship.slice(1)),
        to: entity(relationship.slice(7)),
        label: labelOf(relationship[10]),
        start: cardinalityOf(start),
        end: cardinalityOf(end),
        dashed: stroke !== '--' && stroke !== 'to',
        statement,
      })
    } else if (!styles.read(statement.text, undefined)) {
      const declaration = DECLARATION.exec(statement.text) ?? refuse(statement)
      const rows = entity(declaration.slice(1)).sections?.[0]
      for (const line of declaration[4] === undefined ? [] : takeBody(queue, declaration[4], statement)) {
        const attributes = attributesIn(line)
        // On a line of its own, `int id NOT NULL` would be read as two attributes.
        if (attributes.length > 1 && line.line !== statement.line) refuse(line, NO_ATTRIBUTE)
        rows?.push(...attributes)
      }
    }
  }
  styles.apply()
  return graph
}
