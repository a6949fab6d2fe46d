import { parseDeclarations } from '../css/parse.ts'
import { kebabCase } from '../shared/strings.ts'

const propertyOf = (key: string): string =>
  key.startsWith('--') ? key : kebabCase(key.replace(/^(webkit|ms)(?=[A-Z])/, '-$1'))

/** An object that reads and writes CSS properties by either spelling, as `element.style` does. */
export function styleObject(
  read: (name: string) => string,
  declared = new Map<string, string>(),
): Record<string, unknown> {
  const write = (name: string, value: unknown): void =>
    void (value === '' || value == null ? declared.delete(name) : declared.set(name, String(value)))
  const methods = { getPropertyValue: read, setProperty: write, removeProperty: (name: string) => write(name, '') }
  return new Proxy<Record<string, unknown>>(methods, {
    get(_, key) {
      if (typeof key !== 'string' || key in methods) return Reflect.get(methods, key)
      return key === 'cssText' ? cssText(declared) : read(propertyOf(key))
    },
    set(_, key: string, value) {
      if (key !== 'cssText') write(propertyOf(key), value)
      else {
        declared.clear()
        for (const [name, text] of parseDeclarations(String(value))) declared.set(name, text)
      }
      return true
    },
  })
}

export const cssText = (declared: Map<string, string>): string =>
  Array.from(declared, (pair) => pair.join(':')).join(';')
