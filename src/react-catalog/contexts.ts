import type { Context } from 'preact'
import { host } from '../server-dom/page.ts'

type Create = (defaultValue: unknown) => Context<unknown>

/**
 * What the modules that `a2ui-ssr catalog build` writes use for `createContext` in one of the team's files. `names` are
 * those of its contexts, in order. It is of no use by hand.
 */
export function watchingContexts(create: Create, file: string, names: (string | undefined)[]): Create {
  let made = 0
  return (defaultValue) => {
    const context = create(defaultValue)
    const own = { context, file, name: names[made++] }
    // Preact reads the default under this short name, and only when it finds no provider.
    return Object.defineProperty(context, '__', {
      get() {
        host.onUnprovided?.(own)
        return defaultValue
      },
    })
  }
}
