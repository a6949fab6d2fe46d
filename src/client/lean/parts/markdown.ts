export { markdownProblem } from '../../../view/markdown/parse.ts'
export { Markdown } from '../../../view/markdown/view.tsx'
export { hydrate } from '../main.ts'
