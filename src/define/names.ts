/** Every component has these, whatever its catalog says. */
export const COMMON_PROPS = ['id', 'component', 'catalogId', 'accessibility', 'metadata', 'weight']

/** The specification requires UAX #31 identifiers, and reserves `@` for its own functions. */
export function checkName(kind: string, name: string): void {
  if (name.startsWith('@'))
    throw new TypeError(`The ${kind} "${name}" starts with @, which the protocol reserves. Rename it.`)
  if (!/^[\p{XID_Start}_]\p{XID_Continue}*$/u.test(name)) {
    throw new TypeError(
      `The ${kind} "${name}" is not an identifier. Use letters, digits and _, and start with a letter.`,
    )
  }
}
