import type { Element as DomElement } from 'domhandler'
import { loadGlyphs } from '../../assets/fonts.ts'
import { documentOf, type StyledDocument } from '../../document/index.ts'
import { parseMarkup } from '../../document/parse.ts'
import type { Budget } from '../../shared/limits.ts'
import type { PictureNeeds } from '../needs.ts'
import type { Engine, Scene } from './engine.ts'
import { placeImages } from './images.ts'
import { countElement, type Element, everyElement, type Tree, toTree } from './tree.ts'

export interface Content extends Pick<Scene, 'fonts' | 'emoji'> {
  document: StyledDocument
  tree: Tree
  /** Characters that none of our own fonts has. */
  missing: string[]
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

const isItalic = ({ type, props }: Element): boolean =>
  /^(em|i)$/.test(type) ||
  /italic|oblique/.test(`${props.style?.fontStyle} ${props.style?.font} ${props['font-style']}`)

const isMono = ({ props }: Element): boolean => `${props.style?.fontFamily} ${props.style?.font}`.includes('a2ui-mono')

/** The tree, fonts and vetted images that a picture or a PDF is drawn from. */
export async function prepareContent(job: PictureNeeds, markup: string, output: Output): Promise<Content> {
  const { config, theme } = job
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
  const elements = everyElement(tree.root)
  const needs = {
    text: tree.text,
    locale: job.regional.locale,
    italic: elements.some(isItalic),
    mono: elements.some(isMono),
  }
  const [{ fonts, emoji, missing }] = await Promise.all([
    loadGlyphs(config.platform, config.limits, needs),
    placeImages(job, tree, output),
  ])
  const themeFonts = theme.fonts.map(({ family, weight, style, data }) => ({ name: family, weight, style, data }))
  function finish(): void {
    finishPlain?.()
    engine.adapt(tree.root)
  }
  return { document, tree, fonts: [...fonts, ...themeFonts], emoji, missing, finish }
}
