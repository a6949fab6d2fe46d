/** Why a diagram is not drawn. The message gives the cause and the fix. */
export class Refusal extends Error {}

export function atMost(count: number, most: number, things: string): void {
  if (count > most) throw new Refusal(`it has more than ${most} ${things}. Split it into smaller diagrams`)
}

export interface Statement {
  text: string
  line: number
}

export function refuse(
  { text, line }: Statement,
  cause = 'is not understood. Check its syntax, and put labels in double quotes',
): never {
  throw new Refusal(`its line ${line}, ${JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text)}, ${cause}`)
}
