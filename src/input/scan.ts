export { MENTIONS_A2UI, namesSurface } from './scan/signs.ts'
export { ValueScanner, valuesIn } from './scan/value-scanner.ts'
