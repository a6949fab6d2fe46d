export { keepFigures } from '../../../view/primitives/figures.tsx'
export { hydrate } from '../main.ts'
