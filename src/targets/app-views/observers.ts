import type { Passwords } from './passwords.ts'
import type { Providers } from './providers.ts'

/** What watches a surface's views, each time that they render. */
export interface Observers {
  providers: Providers
  passwords: Passwords
}
