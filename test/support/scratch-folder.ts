import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Gives the whole run one temporary folder, since Vitest ends its workers before they can clear their own. */
export function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'a2ui-'))
  process.env.TMPDIR = folder
  return () => rmSync(folder, { recursive: true, force: true })
}
