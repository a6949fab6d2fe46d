// A process takes longer to start than most quick files take to run, so a quick test that starts one fails.
import childProcess from 'node:child_process'
import { syncBuiltinESMExports } from 'node:module'
import { afterAll, afterEach } from 'vitest'

const STARTERS = ['spawn', 'spawnSync', 'exec', 'execSync', 'execFile', 'execFileSync', 'fork']

let refusal: Error | undefined

for (const name of STARTERS)
  childProcess[name] = (command) => {
    refusal = new Error(
      `\`npm test\` starts no process, and this tried ${command}. Move the test to a *.slow.test.ts file.`,
    )
    throw refusal
  }
syncBuiltinESMExports()

/** The code under test may have caught the error, or made a warning of it. */
function failIfRefused() {
  const error = refusal
  refusal = undefined
  if (error) throw error
}
afterEach(failIfRefused)
afterAll(failIfRefused)
