import { withoutTerminalCodes } from '../../shared/terminal-codes.ts'

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal codes begin with the escape character.
const CUT_COLOUR = /\x1b(?:\[[\d;]{0,30})?$/
const STAMP =
  /^\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?\]?(?: \[?(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR)\]?:?)?[ \t]?/
const COMPOSE_SERVICE = /^\w[\w.-]{0,30}[-_]\d{1,3} {1,20}\| ?/
const MAY_BE_MARK = /^(?:(?:\w|\[\d)[^\n{]{0,130}|\[)$/

/** Removes terminal colours, and the service, time and level before each line. Valid JSON holds none, so it is unchanged. */
export class LogMarks {
  #cutColour = ''
  #lineHead = ''
  #atLineStart = true

  remove(piece: string, last: boolean): string {
    const coloured = this.#cutColour + piece
    this.#cutColour = last ? '' : (CUT_COLOUR.exec(coloured.slice(-32))?.[0] ?? '')
    const text = this.#lineHead + withoutTerminalCodes(coloured.slice(0, coloured.length - this.#cutColour.length))
    this.#lineHead = ''
    return text.replace(/[^\n]+\n?|\n/g, (line) => {
      if (this.#atLineStart && !last && MAY_BE_MARK.test(line)) {
        this.#lineHead = line
        return ''
      }
      const rest = this.#atLineStart ? line.replace(COMPOSE_SERVICE, '').replace(STAMP, '') : line
      this.#atLineStart = line.endsWith('\n')
      return rest
    })
  }
}
