import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CLI, ROOT } from '../test/support/processes.ts'
import { against } from './settings.ts'

const git = (...args: string[]) => execFileSync('git', args, { cwd: ROOT, maxBuffer: Infinity })

/** Builds a commit with its own dependencies, once, and returns the path of its CLI. */
function build(commit: string) {
  const hash = String(git('rev-parse', '--verify', `${commit}^{commit}`)).trim()
  const folder = join(ROOT, 'generated/commits', hash)
  const stamp = join(folder, 'built')
  if (!existsSync(stamp)) {
    console.log(`Building ${commit} in ${folder}`)
    rmSync(folder, { recursive: true, force: true })
    mkdirSync(folder, { recursive: true })
    execFileSync('tar', ['-x'], { cwd: folder, input: git('archive', hash) })
    // Installing runs the package's `prepare` script, which builds it.
    execFileSync('npm', ['ci', '--silent'], { cwd: folder, stdio: 'inherit' })
    writeFileSync(stamp, '')
  }
  return join(folder, 'dist/cli.js')
}

/** The working tree, and then the commit that `--against` names. */
export const versions = () => [
  { name: 'This tree', cli: CLI },
  ...(against ? [{ name: String(against), cli: build(String(against)) }] : []),
]
