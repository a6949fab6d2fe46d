import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../support/processes.ts'

test("an author's mistakes fail to compile, and correct programs still do", () => {
  const flags =
    '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --jsx react-jsx --jsxImportSource preact'
  const args = [join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags.split(' '), 'test/fixtures/types/catalog.tsx']
  expect(spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 })
})
