const FAILED_FETCH = /^(?:Failed to fetch|error loading) dynamically imported module: (\S+)$/

/** The second tries that have worked or are under way, by address, so that no module runs twice. */
const retries = new Map<string, Promise<unknown>>()
let count = 0

/**
 * Runs a dynamic import. Many browsers remember one that failed for as long as the page is open, so a failure is
 * tried once more under a new fragment, which they take for another module and never send to the server.
 */
export async function importAfresh<Module>(load: () => Promise<Module>): Promise<Module> {
  try {
    return await load()
  } catch (error) {
    const address = error instanceof TypeError && FAILED_FETCH.exec(error.message)?.[1]
    if (!address) throw error
    const retry = retries.get(address) ?? import(/* webpackIgnore: true */ /* @vite-ignore */ `${address}#${++count}`)
    retries.set(address, retry)
    retry.catch(() => retries.delete(address))
    return retry
  }
}
