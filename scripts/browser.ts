import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { type BuildOptions, build, type Plugin } from 'esbuild'
import type { Example } from '../routes/playground/state.ts'
import { readPackageJson, write } from './files.ts'
import { bundleLeanRuntime, squeezed } from './lean-runtime.ts'
import { bundleTypesetters, withoutTypesetters } from './typesetters.ts'

const OPTIONS: BuildOptions = {
  bundle: true,
  minify: true,
  target: 'es2022',
  legalComments: 'none',
  metafile: true,
  logLevel: 'error',
}

/** Descriptions are for agents. The browser only validates. */
const withoutProse: Plugin = {
  name: 'without-prose',
  setup: (bundler) =>
    bundler.onLoad({ filter: /generated.basic-.*\.json$/ }, ({ path }) => ({
      loader: 'json',
      contents: JSON.stringify(JSON.parse(readFileSync(path, 'utf8')), (key, value) =>
        (/^(description|instructions)$/.test(key) && typeof value === 'string') || /^any(Component|Function)$/.test(key)
          ? undefined
          : value,
      ),
    })),
}

/** The common icons and the typesetters stay files of their own. `assets` leads from the runtime to their folder. */
const withoutRareParts = (assets: string): Plugin[] => [
  {
    name: 'without-icons',
    setup: (bundler) =>
      bundler.onResolve({ filter: /common-icons\.ts$/ }, ({ kind }) =>
        kind === 'dynamic-import' ? { path: `${assets}/common-icons.js`, external: true } : undefined,
      ),
  },
  withoutTypesetters((kind) => `${assets}/typeset/${kind}.js`),
]

/** Ours come first, and need no network. */
function writeExamples(): void {
  const ours = (name: string, file: string, more?: Partial<Example>): Example => ({
    name,
    group: 'Start here',
    input: readFileSync(`examples/${file}`, 'utf8'),
    ...more,
  })
  const folder = '@a2ui/web_core/src/v0_9/schemas/catalogs/basic/examples'
  const examples = [
    ours('A dashboard', 'dashboard.json'),
    ours('An approval', 'playground/approval.json'),
    ours('A conversation', 'playground/conversation.json', { transcript: true }),
    ours('A stream', 'playground/stream.jsonl', { replay: true }),
    ...readdirSync(`node_modules/${folder}`).map((file): Example => {
      const { name, messages } = readPackageJson<{ name: string; messages: object[] }>(`${folder}/${file}`)
      return { name, group: 'From the A2UI specification', input: JSON.stringify(messages, null, 2) }
    }),
  ]
  // This one uses components that only the specification's demo app has, so it would show nothing but errors.
  const drawable = examples.filter(({ name }) => name !== 'Native Grid')
  write('dist/assets/examples.json', JSON.stringify(drawable))
}

/** Builds what browsers load. Returns the files that went into it. */
export async function bundleBrowser(): Promise<string[]> {
  await build({ ...OPTIONS, entryPoints: { loader: 'src/client/loader.ts' }, outdir: 'dist/assets', format: 'iife' })
  const source = await squeezed(readFileSync('dist/assets/loader.js', 'utf8'))
  write('dist/assets/loader.js', source)
  write(
    'generated/loader.json',
    JSON.stringify({ source, sha256: createHash('sha256').update(source).digest('base64') }),
  )
  const recorder = await build({ ...OPTIONS, entryPoints: ['src/react/recorder.ts'], format: 'iife', write: false })
  write('generated/recorder.json', JSON.stringify({ source: recorder.outputFiles[0]?.text.trim() }))
  await bundleLeanRuntime({ ...OPTIONS, plugins: withoutRareParts('..') })
  const { metafile } = await build({
    ...OPTIONS,
    entryPoints: {
      client: 'src/entries/client.ts',
      'common-icons': 'src/assets/common-icons.ts',
      playground: 'routes/playground/main.tsx',
      'playground-frame': 'routes/playground/frame.ts',
      'playground-pdf': 'routes/playground/previews/pdf.ts',
      'playground-slack': 'routes/playground/previews/slack/index.tsx',
      'playground-teams': 'routes/playground/previews/teams.ts',
      report: 'snapshots/regression/report/viewer.tsx',
      gallery: 'snapshots/regression/report/gallery-search.ts',
    },
    outdir: 'dist/assets',
    format: 'esm',
    plugins: [withoutProse, ...withoutRareParts('.')],
  })
  writeExamples()
  return [...Object.keys(metafile?.inputs ?? {}), ...(await bundleTypesetters(OPTIONS))]
}
