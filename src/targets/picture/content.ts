import type { Element as DomElement } from 'domhandler'
import { documentOf, type StyledDocument } from '../../document/index.ts'
import { parseMarkup } from '../../document/parse.ts'
import type { Budget } from '../../shared/limits.ts'
import type { PictureNeeds } from '../needs.ts'
import type { Engine } from './engine.ts'
import { placeImages } from './images.ts'
import { countElement, type Tree, toTree } from './tree.ts'

export interface Content {
  document: StyledDocument
  tree: Tree
  /** Rewrites the tree for the engine. Its images must be final by then. */
  finish(): void
}

interface Output {
  width: number
  scale: number
  engine: Omit<Engine, 'layOut'>
  /** Counts the tree's elements and text. */
  budget: Pick<Budget, 'spend'>
  /** CSS for the element around the surfaces, or for this format alone. */
  css: string
  /** Changes the markup before it is styled. Links are kept only if this is given. */
  addLinks?(root: DomElement): void
}

/** The tree and vetted images that a picture or a PDF is drawn from. */
export async function prepareContent(job: PictureNeeds, markup: string, output: Output): Promise<Content> {
  const { width, css, engine, budget, addLinks } = output
  const onElement = (element: DomElement): void => countElement(element, budget)
  const root = parseMarkup(markup, onElement)
  addLinks?.(root)
  const document = documentOf(job, root, engine.medium, { width, css, onElement })
  const tree = toTree(root, engine.medium, Boolean(addLinks))
  const finishPlain = document.isCustom
    ? await (await import('./plain-html/index.ts')).preparePlainRegions(job, tree, engine)
    : undefined
  job.lap('view')
  await placeImages(job, tree, output)
  function finish(): void {
    finishPlain?.()
    engine.adapt(tree.root)
  }
  return { document, tree, finish }
}
