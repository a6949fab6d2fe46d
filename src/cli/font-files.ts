// While a team's module is bundled, finds the font files that its stylesheets name and the app's own build would serve.
import { existsSync, readdirSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { Plugin } from 'esbuild'

/** A folder and all those above it. */
export function foldersFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersFrom(dirname(folder))]
}

/** Tailwind's CLI copies Fontsource's rules but not its files, whose names are unique. */
const inFontsource = (folder: string, name: string): string[] =>
  ['@fontsource-variable', '@fontsource']
    .map((scope) => join(folder, 'node_modules', scope))
    .filter((scope) => existsSync(scope))
    .flatMap((scope) => readdirSync(scope).map((font) => join(scope, font, 'files', name)))

/** A file that is nowhere keeps its address, which a browser may still reach. A picture that needs it says so. */
export const fontFiles = (catalogFolder: string): Plugin => ({
  name: 'font-files',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\.(woff2?|[ot]tf|eot)([?#].*)?$/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (kind !== 'url-token' || pluginData || /^(\w+:|\/\/)/.test(path)) return undefined
      const file = path.replace(/[?#].*/, '')
      const folders = [...foldersFrom(resolveDir), ...foldersFrom(catalogFolder)]
      const places = file.startsWith('/')
        ? [...folders.map((folder) => join(folder, 'public', file)), file]
        : [resolve(resolveDir, file), (await bundler.resolve(file, { kind, resolveDir, pluginData: true })).path]
      const found =
        places.find((place) => existsSync(place)) ??
        folders.flatMap((folder) => inFontsource(folder, basename(file))).find((place) => existsSync(place))
      // Every browser reads WOFF2, and each file that is bundled weighs on every page.
      const isSpare = /\.eot$/.test(file) || (file.endsWith('.woff') && existsSync(`${found}2`))
      return found && !isSpare ? { path: found } : { path, external: true }
    }),
})
