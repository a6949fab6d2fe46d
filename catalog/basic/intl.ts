const made = new Map<string, unknown>()

/** Intl objects are slow to make, and their options come from input, so a bounded number are kept. */
export function intl<Options, Made>(
  Kind: new (locale: string, options: Options) => Made,
  locale: string,
  options: Options,
): Made {
  const key = `${Kind.name} ${locale} ${JSON.stringify(options)}`
  if (made.size >= 200) made.clear()
  if (!made.has(key)) made.set(key, new Kind(locale, options))
  return made.get(key) as Made
}
