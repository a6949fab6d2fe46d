import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { ROOT } from './processes.ts'

/** Packs the package as it was last built, and gives what npm says of the tarball with its `path`. */
export function pack(folder) {
  const flags = ['--json', '--ignore-scripts', '--pack-destination', folder]
  const [packed] = JSON.parse(execFileSync('npm', ['pack', ...flags], { cwd: ROOT, encoding: 'utf8', maxBuffer: 1e8 }))
  return { ...packed, path: join(folder, packed.filename) }
}
