export type Direction = 'ltr' | 'rtl'

/** An Arabic date counts too. It has no letters, but a right-to-left mark after each number. */
export const hasRightToLeft = (text: string): boolean => /[\p{sc=Arabic}\p{sc=Hebrew}]|\d\u200F/u.test(text)

const RIGHT_TO_LEFT = /^\P{L}{0,200}([\p{sc=Arabic}\p{sc=Hebrew}]|\d\u200F)/u

/** The `dir` that a text needs, by its first letter. Pictures and mail clients have no `dir="auto"`. */
export const textDirection = (text: string): 'rtl' | undefined => (RIGHT_TO_LEFT.test(text) ? 'rtl' : undefined)

/** A lone number, or a line that starts with a letter and ends in a word, reads the same in either direction. */
const STEADY = /^(\d*|\p{L}(.*[\p{L}\p{N}])?)$/u

/** Whether a text with no right-to-left letter may change its order on a line that runs from the right. */
export const turnsWhenMirrored = (text: string): boolean => !STEADY.test(text.trim()) && !hasRightToLeft(text)
