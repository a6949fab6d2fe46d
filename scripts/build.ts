import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { bundleBrowser } from './browser.ts'
import { bundleLibrary } from './bundle.ts'
import { carryAssets, stampAssets, wrapUndici } from './bundled-apps.ts'
import { buildEmoji } from './emoji.ts'
import { buildEngines } from './engines/index.ts'
import { write } from './files.ts'
import { buildFonts } from './fonts.ts'
import { buildIcons } from './icons.ts'
import { buildLicences } from './licences.ts'
import { buildSchemas } from './schemas.ts'

/** Runs a step unless its inputs are what they were the last time, and its output is still there. */
async function step(name: string, inputs: string[], output: string, run: () => void | Promise<void>): Promise<void> {
  const hash = createHash('sha256')
  for (const input of inputs) {
    const files = statSync(input).isFile() ? [''] : readdirSync(input, { recursive: true }).map((file) => `/${file}`)
    for (const file of files.sort())
      if (statSync(input + file).isFile()) hash.update(file).update(readFileSync(input + file))
  }
  const stamp = `generated/${name}.stamp`
  const digest = hash.digest('hex')
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return
  rmSync(stamp, { force: true })
  await run()
  write(stamp, digest)
}

const FONT_INPUTS = [
  'package-lock.json',
  'scripts/fonts.ts',
  'scripts/emoji.ts',
  'src/assets/font-faces.ts',
  'src/assets/emoji.ts',
]
const ICON_INPUTS = ['package-lock.json', 'scripts/icons.ts', 'src/view/icons.ts']
const CODE_INPUTS = [
  'package-lock.json',
  'package.json',
  'scripts',
  'src',
  'catalog',
  'routes',
  'snapshots',
  'examples/dashboard.json',
  'examples/playground',
]

await step('fonts', FONT_INPUTS, 'dist/assets/fonts', () => {
  for (const folder of ['fonts', 'emoji']) rmSync(`dist/assets/${folder}`, { recursive: true, force: true })
  buildFonts()
  buildEmoji()
})

await step('icons', ICON_INPUTS, 'dist/assets/icons', buildIcons)

await step('code', CODE_INPUTS, 'dist/cli.js', async () => {
  const engines = await buildEngines()
  buildSchemas()
  buildLicences([...engines, ...(await wrapUndici()), ...(await bundleBrowser())])
  carryAssets()
  stampAssets()
  await bundleLibrary()
  rmSync('dist/types', { recursive: true, force: true })
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'], { stdio: 'inherit' })
})
