import { Graph, type Head, type Node } from '../graph.ts'
import { refuse, type Statement } from '../refusal.ts'
import { labelOf, withGenerics } from './label.ts'
import { splitAtSemicolons, takeBody } from './source.ts'
import { Styles } from './styles.ts'

const NAME = '(`[^`]+`|"[^"]+"|[\\p{L}\\p{M}\\p{N}_$]+(?:[.-][\\p{L}\\p{M}\\p{N}_$]+)*(?:~[^:"{]{1,80}~)?)'
const RELATION = new RegExp(
  `^${NAME} ?(?:"([^"]*)" ?)?(<\\||<|\\*|o|\\(\\))?(--|\\.\\.)(\\|>|>|\\*|o(?![a-z])|\\(\\))? ?(?:"([^"]*)" ?)?${NAME}(?: ?:(?!::)(.*))?$`,
  'u',
)
const DECLARATION = new RegExp(
  `^class ${NAME}(?: ?\\[(".*")\\])?(?: ?:::([\\w-]+))?(?: ?<<([^>]+)>>)? ?(?:\\{(.*))?$`,
  'u',
)
const ANNOTATION = new RegExp(`^<<([^>]+)>> ?${NAME}$`, 'u')
const MEMBER = new RegExp(`^${NAME}(?: ?:::([\\w-]+)| ?:(.+))?$`, 'u')
const NOTE = new RegExp(`^note (?:for ${NAME} )?(".*")$`, 'u')
const HEADS: Record<string, Head> = {
  '<|': 'triangle',
  '|>': 'triangle',
  '<': 'open',
  '>': 'open',
  '*': 'diamond',
  o: 'hollowDiamond',
  '()': 'circle',
}

function addMember(node: Node, text: string): void {
  const stereotype = /^<<(.+)>>$/.exec(text)?.[1]
  if (stereotype) node.stereotype = `${node.stereotype ?? ''} «${labelOf(stereotype)}»`.trim()
  else node.sections?.[text.includes('(') ? 1 : 0]?.push([labelOf(withGenerics(text))])
}

export function readClasses(lines: Statement[]): Graph {
  const graph = new Graph()
  const styles = new Styles(graph)
  const open: { group: Node; statement: Statement }[] = []

  function classNamed(written = '', className?: string): Node {
    const name = written.replace(/^[`"]|[`"]$/g, '')
    const node = graph.node(name.replace(/~.*/, ''), 'record')
    if (name.includes('~') && node.label === node.id) node.label = withGenerics(name)
    node.sections ??= [[], []]
    styles.assign(node.id, className)
    return node
  }

  const queue = splitAtSemicolons(lines)
  for (let statement = queue.shift(); statement; statement = queue.shift()) {
    const { text } = statement
    const [declaration, relation, annotation, note] = [DECLARATION, RELATION, ANNOTATION, NOTE].map((pattern) =>
      pattern.exec(text),
    )
    const namespace = /^namespace ([^{]+)\{$/.exec(text)?.[1]
    const group = open.at(-1)?.group
    if (namespace) open.push({ group: graph.unnamed('group', labelOf(namespace), group), statement })
    else if (text === '}') open.pop() ?? refuse(statement, 'closes nothing. Remove it')
    else if (declaration) {
      const [, name, label, className, stereotype, body] = declaration
      const node = classNamed(name, className)
      graph.adopt(node, group)
      if (label) node.label = labelOf(label)
      if (stereotype) addMember(node, `<<${stereotype}>>`)
      for (const member of body === undefined ? [] : takeBody(queue, body, statement)) {
        if (/^class .*\{$/.test(member.text)) refuse(statement, 'is never closed. Add `}`')
        addMember(node, member.text)
      }
    } else if (relation) {
      const [, from, startLabel, start = '', stroke, end = '', endLabel, to, label] = relation
      graph.connect({
        from: classNamed(from),
        to: classNamed(to),
        label: labelOf(label),
        start: HEADS[start],
        end: HEADS[end],
        startLabel: labelOf(startLabel),
        endLabel: labelOf(endLabel),
        dashed: stroke === '..',
        statement,
      })
    } else if (annotation) addMember(classNamed(annotation[2]), `<<${annotation[1]}>>`)
    else if (note) graph.note(labelOf(note[2]), note[1] ? classNamed(note[1]) : undefined, statement)
    else if (!styles.read(text, group)) {
      const [, name, className, member] = MEMBER.exec(text) ?? refuse(statement)
      const node = classNamed(name, className)
      if (member) addMember(node, member.trim())
    }
  }
  if (open[0]) refuse(open[0].statement, 'is never closed. Add `}`')
  styles.apply()
  return graph
}
