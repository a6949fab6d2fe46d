// Rewrites ordinary HTML into what any engine can draw.

import type { PictureNeeds } from '../../needs.ts'
import type { Engine } from '../engine.ts'
import { childrenOf, type Element, type Tree } from '../tree.ts'
import { drawControl } from './controls.ts'
import { foldDetails } from './details.ts'
import { attributeOf, box, isElement, type Place, styleOf, takeStyle } from './element.ts'
import { drawField } from './fields.ts'
import { drawMath } from './math.ts'
import { cssImages, imagesOf, type PendingImage, replaceEmbedded } from './media.ts'
import { fillForRatio } from './ratio.ts'

interface Owner {
  name: string
  componentId?: string
}

/** These are for the controls that we draw, and no engine is to see them. */
const FOR_CONTROLS = /^((Webkit)?[aA]ppearance|accentColor|fieldSizing)$/

const ONE_WORD_DISPLAYS: Record<string, string> = {
  'inline flow-root': 'inline-block',
  'inline flex': 'inline-flex',
  'inline grid': 'inline-grid',
  'block flow': 'block',
  'block flex': 'flex',
  'block grid': 'grid',
}

function isHidden(element: Element): boolean {
  const { display, clip = '' } = styleOf(element)
  // An empty `clip` hides text that is only for screen readers, and the engines would draw that text.
  if (/^rect\((0(px)?[, ]*){4}\)$/.test(clip)) return true
  if (element.type === 'input' && attributeOf(element, 'type') === 'hidden') return true
  if (/^(script|template|noscript|source|track)$/.test(element.type)) return true
  return display ? display === 'none' : attributeOf(element, 'hidden') !== undefined
}

/** Returns what to call once the tree's images are placed. That ends with the engine's own rewriting. */
export async function preparePlainRegions(
  job: PictureNeeds,
  tree: Tree,
  engine: Pick<Engine, 'medium' | 'loadPlainRewrite'>,
): Promise<() => void> {
  const adapt = await engine.loadPlainRewrite()
  const visited: { element: Element; place: Place }[] = []
  const pending: PendingImage[] = []
  const builtIn = new Map(tree.images.map((entry) => [entry.image, entry]))
  tree.images = []
  const warn = ({ componentId }: Owner, message: string): void =>
    job.diagnostics.report('unsupported_css', message, { componentId })

  function vetLater(images: PendingImage[], componentId?: string): void {
    pending.push(...images)
    tree.images.push(...images.map(({ image }) => ({ parent: box({}), image, componentId })))
  }

  function rewrite(element: Element, owner: Owner, parent?: Element): void {
    const place: Place = {
      parent,
      warn: (what, advice) =>
        warn(owner, `${owner.name} has ${what}, which ${engine.medium.name} cannot draw. ${advice}`),
    }
    if (element.props['xlink:href']) element.props.href = element.props['xlink:href']
    delete element.props['xlink:href']
    const style = styleOf(element)
    if (style.display) style.display = ONE_WORD_DISPLAYS[style.display] ?? style.display
    fillForRatio(style, parent && styleOf(parent))
    foldDetails(element)
    drawMath(element, place)
    replaceEmbedded(element, place)
    drawControl(element)
    drawField(element, place)
    takeStyle(element, FOR_CONTROLS)
    vetLater(imagesOf(element), owner.componentId)
    visited.push({ element, place })
  }

  function walk(element: Element, inherited?: Owner, parent?: Element): void {
    const { 'data-a2ui-plain': name, 'data-a2ui-id': id } = element.props as Record<string, string | undefined>
    const owner = name ? { name, componentId: id } : id === undefined ? inherited : undefined
    const image = builtIn.get(element)
    if (owner && isHidden(element)) {
      element.props = { style: { display: 'none' } }
      element.type = element.type === 'img' ? 'span' : element.type
    } else if (owner) rewrite(element, owner, parent)
    else if (image) tree.images.push(image)
    // A team's CSS also reaches the page and our components, whose background may be an image.
    else vetLater(cssImages(element), id)
    const container = styleOf(element).display === 'contents' ? parent : owner && element
    for (const child of childrenOf(element).filter(isElement)) walk(child, owner, container)
  }
  walk(tree.root)

  return () => {
    for (const { settle } of pending) settle()
    for (const { element, place } of visited) adapt(element, place)
  }
}
