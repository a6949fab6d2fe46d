import type { ChatElement } from '../../define/chat.ts'

/** The elements in reading order, without their groups. */
export const leavesOf = (elements: ChatElement[]): ChatElement[] =>
  elements.flatMap((element) => (element.type === 'group' ? leavesOf(element.children) : element))
