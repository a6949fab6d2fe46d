// Apart from the grammars, so that code in any other language loads none of them.
import type { Passage } from '../passage.ts'

/** Each language that is highlighted, and its other names. */
const ALIASES = {
  bash: 'sh shell zsh console shell-session shellscript terminal',
  c: 'h',
  cpp: 'c++ cc cxx hpp',
  csharp: 'c# cs',
  css: '',
  dart: '',
  diff: 'patch',
  dockerfile: 'docker containerfile',
  go: 'golang',
  html: 'htm vue svelte',
  ini: 'properties env dotenv',
  java: '',
  javascript: 'js jsx mjs cjs node',
  json: 'jsonc json5 jsonl ndjson',
  kotlin: 'kt kts',
  lua: '',
  markdown: 'md mdx',
  php: '',
  powershell: 'ps1 pwsh',
  python: 'py python3',
  r: '',
  ruby: 'rb',
  rust: 'rs',
  scala: '',
  sql: 'mysql postgres postgresql pgsql sqlite',
  swift: '',
  toml: '',
  tsx: '',
  typescript: 'ts mts cts',
  xml: 'svg',
  yaml: 'yml',
}

export type Language = keyof typeof ALIASES

/** The language that a fence or a label names, as in `Python`, `js title="a.js"` or `rust,ignore`. */
export function languageOf(written: string): Language | undefined {
  const name = /^\s*([\w#+-]+)/.exec(written.slice(0, 40).toLowerCase())?.[1]
  return (Object.keys(ALIASES) as Language[]).find(
    (language) => name && (language === name || ALIASES[language].split(' ').includes(name)),
  )
}

export function codePassage(source: string, written: string): Passage<'code'> | undefined {
  const variant = languageOf(written)
  return variant && { kind: 'code', source, variant }
}
