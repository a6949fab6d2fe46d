// Rewrites ordinary HTML, whose styles are inline by now, into what any engine can draw.

import { clip } from '../../../shared/diagnostics.ts'
import type { PictureNeeds } from '../../needs.ts'
import type { Engine, RefusedCss } from '../engine.ts'
import { childrenOf, type Element, type Tree } from '../tree.ts'
import { drawControl } from './controls.ts'
import { foldDetails } from './details.ts'
import { attributeOf, box, isElement, type Place, styleOf, takeStyle } from './element.ts'
import { drawField } from './fields.ts'
import { chooseFont } from './fonts.ts'
import { cssImages, imagesOf, type PendingImage, replaceEmbedded } from './media.ts'

interface Owner {
  name: string
  componentId?: string
}

export interface PlainRegions {
  /** Whether any text is in our monospace font. */
  mono: boolean
  /** Call it once the tree's images are placed. It ends with the engine's own rewriting. */
  finish(): void
  /** Reports a refused declaration, and returns false if no ordinary HTML has it. */
  reportRefused(refused: RefusedCss): boolean
}

/** These change nothing in a still picture. */
const IDLE =
  /^(Webkit|Moz|Ms)?(cursor|transition|animation|willChange|pointerEvents|userSelect|touchAction|scroll|overscroll|caret|resize|tapHighlight|(osx)?fontSmoothing|textRendering|textSizeAdjust|appearance|accentColor|colorScheme|printColor|forcedColor|break(Before|After|Inside)|pageBreak|viewTransition|container)/i

function isHidden(element: Element): boolean {
  const { display } = styleOf(element)
  if (element.type === 'input' && attributeOf(element, 'type') === 'hidden') return true
  if (/^(script|template|noscript|source|track)$/.test(element.type)) return true
  return display ? display === 'none' : attributeOf(element, 'hidden') !== undefined
}

export async function preparePlainRegions(
  job: PictureNeeds,
  tree: Tree,
  engine: Pick<Engine, 'loadPlainRewrite'>,
): Promise<PlainRegions> {
  const adapt = await engine.loadPlainRewrite()
  const visited: { element: Element; place: Place; owner: Owner; values: string[] }[] = []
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
      warn: (what, advice) => warn(owner, `${owner.name} has ${what}, which a picture cannot draw. ${advice}`),
    }
    if (element.props['xlink:href']) element.props.href = element.props['xlink:href']
    delete element.props['xlink:href']
    chooseFont(element, job.theme, place)
    const part = attributeOf(element, 'data-unstyled-part')
    if (part) place.warn(`a style for ::${part}`, 'That part has its default look.')
    foldDetails(element)
    replaceEmbedded(element, place)
    drawControl(element)
    drawField(element, place)
    takeStyle(element, IDLE)
    vetLater(imagesOf(element), owner.componentId)
    visited.push({ element, place, owner, values: Object.values(styleOf(element)) })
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
    // An app's CSS also reaches the page, whose background may be an image.
    else vetLater(cssImages(element), id)
    const container = styleOf(element).display === 'contents' ? parent : owner && element
    for (const child of childrenOf(element).filter(isElement)) walk(child, owner, container)
  }
  walk(tree.root)

  return {
    mono: visited.some(({ values }) => values.some((value) => value.includes('a2ui-mono'))),
    finish() {
      for (const { settle } of pending) settle()
      for (const { element, place } of visited) adapt(element, place)
    },
    reportRefused({ reason, value }) {
      const found =
        visited.find(({ values }) => value && values.some((given) => given.includes(value))) ??
        visited.find(({ values }) => values.some((given) => given.length > 5 && reason.includes(given)))
      if (!found) return false
      const why = clip(reason.replace(/\s+/g, ' '), 200)
      warn(found.owner, `A picture cannot use the CSS of ${found.owner.name}: ${why}`)
      return true
    },
  }
}
