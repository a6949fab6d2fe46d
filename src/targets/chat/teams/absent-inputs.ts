// Teams leaves an empty input out of its answer. An input that the card never had must not pass for one that was
// emptied, so each button names those that its action reads.
import type { ChatButton, ChatElement } from '../../../define/chat.ts'

export type TeamsButton = ChatButton & { absent?: string[] }

const inputsIn = (elements: ChatElement[]): string[] =>
  elements.flatMap((element) =>
    element.type === 'group' ? inputsIn(element.children) : 'name' in element ? element.name : [],
  )

/** The whole of a card's elements, with each button's absent inputs. */
export function withAbsentInputs(elements: ChatElement[]): ChatElement[] {
  const present = new Set(inputsIn(elements))
  function mark(element: ChatElement): ChatElement | TeamsButton {
    if (element.type === 'group') return { ...element, children: element.children.map(mark) }
    if (element.type !== 'button') return element
    return { ...element, absent: element.inputs?.filter((name) => !present.has(name)) }
  }
  return elements.map(mark)
}
