import { readdirSync } from 'node:fs'
import { readPackageFile, readPackageJson, write } from './files.ts'
import { FALLBACK_FAMILIES } from './fonts.ts'

/** The packages that we take files from, and what for. */
const ASSETS: Record<string, string> = {
  'inter-ui': 'the Inter font',
  'source-serif': 'the Source Serif font',
  ...Object.fromEntries(
    ['jetbrains-mono', ...FALLBACK_FAMILIES.map(({ id }) => id)].map((id) => [`@fontsource/${id}`, 'a font']),
  ),
  '@material-symbols/svg-400': "Google's Material Symbols",
  '@iconify-json/noto': "Google's Noto Emoji",
  '@iconify-json/material-symbols': "the former names of Google's Material Symbols",
  '@iconify-json/twemoji':
    'a few emoji from Twemoji, by Twitter, Inc. and other contributors (https://creativecommons.org/licenses/by/4.0/)',
  'country-flag-icons': 'flag emoji',
  '@a2ui/web_core': "the A2UI project's catalog schemas, examples and code",
  unpdf: "code, which holds Mozilla's PDF.js under Apache-2.0 (https://github.com/mozilla/pdf.js)",
  satori: 'code and wasm; the code is changed by the patches in scripts/engines',
  'takumi-pdf': 'code and wasm; the wasm is changed by a patch in scripts/engines',
  '@takumi-rs/wasm': 'code and wasm',
  '@takumi-rs/helpers': 'code',
  harfbuzzjs: 'wasm, which is changed by a patch in scripts/engines',
  '@resvg/resvg-wasm': 'code and wasm; the code is changed by the patches in scripts/engines',
  '@jsquash/avif': 'wasm',
  '@jsquash/jpeg': 'wasm',
  '@jsquash/webp': 'wasm',
}

/** For packages that name their licence without shipping its text. */
const TEXTS: Record<string, string> = {
  'Apache-2.0': '@material-symbols/svg-400/LICENSE',
  '(MIT OR Apache-2.0)': '@material-symbols/svg-400/LICENSE',
  'MPL-2.0': 'satori/LICENSE',
}

/** `bundled` are the source files that went into our bundles. */
export function buildLicences(bundled: string[]): void {
  const code = bundled.flatMap(
    (file) => /node_modules\/((?:.*node_modules\/)?(?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? [],
  )
  const sections = [...new Set([...Object.keys(ASSETS), ...code.sort()])].map((folder) => {
    const { name, version, license } = readPackageJson<{ name: string; version: string; license: string }>(
      `${folder}/package.json`,
    )
    const file = readdirSync(`node_modules/${folder}`).find((entry) => /^licen[cs]e/i.test(entry))
    const path = file ? `${folder}/${file}` : TEXTS[license]
    const text = path ? `\n\`\`\`\n${readPackageFile(path)}\n\`\`\`\n` : ''
    return `## ${name} ${version} (${license})\n\nUsed for: ${ASSETS[folder] ?? 'code'}.\n${text}`
  })
  write('dist/THIRD-PARTY-NOTICES.md', `# Third-party notices\n\n${sections.join('\n')}`)
}
