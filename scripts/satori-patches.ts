// Every change that the build makes to Satori, whose version is pinned. Each pattern must match exactly once.
import { readPackageFile } from './files.ts'

type Patch = [pattern: RegExp, replacement: string]

/** workerd has no `location` and compiles no wasm at run time. Satori's inlined HarfBuzz needs both. */
export const LOADING: Patch[] = [
  [/self\.location\.href/g, '""'],
  [/"AGFzbQ[A-Za-z0-9+/=]{100000,}"/g, '""'],
  [/await WebAssembly\.instantiate\(SA,IA\)/g, '{instance:new WebAssembly.Instance(wasm.harfbuzz,IA)}'],
  [/new WebAssembly\.Module\(SA\)/g, 'wasm.callback'],
]

export const CORRECTIONS: Patch[] = [
  // HarfBuzz's y axis points up and SVG's down. Unpatched, the dots and vowels of Arabic land on the wrong side.
  [/z=c\+R\.dy\*S/g, 'z=c-R.dy*S'],
  // Satori moves each word of a wrapped text to a whole CSS pixel, which spaces words unevenly.
  [/C&&\(X=Math\.round\(X\),kA=Math\.round\(kA\)\)/g, '0'],
  [/C&&\(QA=Math\.round\(QA\),hA=Math\.round\(hA\)\)/g, '0'],
]

export const SHORTCUTS: Patch[] = []

export function patchedSatori(patches: Patch[]): string {
  return patches.reduce((source, [pattern, replacement]) => {
    if (source.match(pattern)?.length !== 1)
      throw new Error(`Satori changed: ${pattern} no longer matches exactly once`)
    return source.replace(pattern, replacement)
  }, readPackageFile('satori/dist/standalone.js').toString())
}
