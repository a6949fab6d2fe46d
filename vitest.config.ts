import { readdirSync, readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

const shared = {
  // These only end a test that hangs. They are long, since another file keeps the other cores busy.
  testTimeout: 480_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 15_000 } },
  // Node loads the built package as it is. Vite would first rewrite its megabytes.
  server: { deps: { external: [/^(?!.*\/node_modules\/).*\/dist\/.*\.js$/] } },
}
const noProcesses = 'test/support/no-processes.ts'
const slow = 'test/**/*.slow.test.{ts,tsx}'
const ownProjects = ['test/browser/**', 'test/package/**', 'test/sdks/**']

// Loading the renderer anew for each file would cost more than most files' tests, so quick files share their modules.
// A module that is already loaded cannot be mocked, so a file that mocks one gets a process of its own.
const mocking = readdirSync('test', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'sdks')
  .flatMap(({ name }) => readdirSync(`test/${name}`).map((file) => `test/${name}/${file}`))
  .filter((file) => /\.test\.tsx?$/.test(file))
  .filter((file) => /\bvi\.(mock|doMock|resetModules)\b/.test(readFileSync(file, 'utf8')))

export default defineConfig({
  test: {
    // Apps log each request. That is of use only beside a failure.
    silent: 'passed-only',
    // Vitest would leave a core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    globalSetup: 'test/support/scratch-folder.ts',
    projects: [
      {
        test: {
          ...shared,
          name: 'unit',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: [...ownProjects, slow, ...mocking],
          isolate: false,
          setupFiles: ['test/support/reset.ts', noProcesses],
        },
      },
      {
        test: {
          ...shared,
          name: 'unit-isolated',
          include: mocking,
          exclude: [...ownProjects, slow],
          setupFiles: noProcesses,
        },
      },
      { test: { ...shared, name: 'slow', include: [slow], exclude: ownProjects } },
      { test: { ...shared, name: 'browser', include: ['test/browser/*.test.{ts,tsx}'] } },
      { test: { ...shared, name: 'sdks', include: ['test/sdks/*.test.ts'], isolate: false } },
      { test: { ...shared, name: 'package', include: ['test/package/*.test.ts'], hookTimeout: 900_000 } },
    ],
  },
})
