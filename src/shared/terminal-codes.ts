// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal codes begin with the escape character.
const CODE = /\x1b(?:\[[\d;:?]{0,40}[A-Za-z]|\]8;[^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\(B)/g

/** Removes a terminal's colours, cursor movements and link marks. */
export const withoutTerminalCodes = (text: string): string => text.replace(CODE, '')
