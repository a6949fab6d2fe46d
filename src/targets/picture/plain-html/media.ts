// Images of every kind are vetted before an engine sees them, and what no picture can show becomes a placeholder.
import type { Element } from '../tree.ts'
import { attributeOf, becomeBox, box, numberOf, type Place, type Style, stackContent, styleOf } from './element.ts'

/** An image to fetch and vet, and what to do afterwards. A vetted image has an `ownSize`. */
export interface PendingImage {
  image: Element
  settle(): void
}

const EMBEDDED = /^(canvas|video|audio|iframe|embed|object)$/
const CSS_URL = /url\(\s*(?:"([^"]*)"|'([^']*)'|([^)]*))\s*\)/gi

function becomePlaceholder(element: Element, label: string, size: Style): void {
  for (const side of ['width', 'height']) {
    const given = attributeOf(element, side)
    if (given) size[side] = given.endsWith('%') ? given : `${numberOf(element, side, 0)}px`
  }
  const text = box({ fontSize: '12px', lineHeight: '16px', textAlign: 'center', opacity: '0.7' }, [label])
  becomeBox(element, { ...size, maxWidth: '100%', overflow: 'hidden', backgroundColor: '#80808026' }, [text])
  stackContent(element, 'center')
}

export function replaceEmbedded(element: Element, { warn }: Place): void {
  const { type, props } = element
  if (type === 'foreignObject' || type === 'textPath' || (type === 'use' && !String(props.href).startsWith('#'))) {
    warn(type === 'use' ? 'a <use> of another file' : `a <${type}>`, 'It is left out. Use plain SVG shapes and text.')
    Object.assign(element, { type: type === 'textPath' ? 'tspan' : 'g', props: {} })
  } else if (type === 'audio' && attributeOf(element, 'controls') === undefined) becomeBox(element, {})
  else if (EMBEDDED.test(type)) {
    warn(`an element <${type}>`, 'It shows a placeholder. Use an <img> or inline SVG.')
    becomePlaceholder(element, type, { width: '300px', height: type === 'audio' ? '54px' : '150px' })
  } else if (type === 'math') warn('MathML', 'It shows only its text. Use inline SVG.')
}

/** An SVG's data is a PNG of another size, so an image with no size of its own is told its natural one. */
function sizeImage(image: Element, [width]: number[]): void {
  const style = styleOf(image)
  for (const side of ['width', 'height']) {
    const given = attributeOf(image, side)
    delete image.props[side]
    if (given && /^[\d.]+(px|%)?$/.test(given)) style[side] ??= given.replace(/\d$/, '$&px')
    if (style[side] === 'auto') delete style[side]
  }
  if (!style.width && !style.height) style.width = `${width}px`
}

const imageOf = (src: unknown): Element => ({ type: 'img', props: { src } })

export function cssImages(element: Element): PendingImage[] {
  const style = styleOf(element)
  return Object.entries(style).flatMap(([name, value]) =>
    Array.from(value.matchAll(CSS_URL)).flatMap(([written, ...forms]) => {
      const src = forms.join('').trim()
      if (src.startsWith('#')) return []
      const image = imageOf(src)
      const settle = (): void => {
        const size = image.props.ownSize as number[] | undefined
        style[name] = style[name]?.replace(written, size ? `url(${image.props.src})` : 'none') as string
        if (size && name === 'backgroundImage') style.backgroundSize ??= `${size[0]}px ${size[1]}px`
      }
      return [{ image, settle }]
    }),
  )
}

export function imagesOf(element: Element): PendingImage[] {
  const { type, props } = element
  const images = cssImages(element)
  if (type === 'img') {
    const size = { minWidth: '16px', minHeight: '16px' }
    const settle = (): void => {
      if (props.ownSize) sizeImage(element, props.ownSize as number[])
      else becomePlaceholder(element, attributeOf(element, 'alt') ?? '', size)
    }
    if (props.src) images.push({ image: element, settle })
    else settle()
  } else if (type === 'image' || type === 'feImage') {
    const image = imageOf(props.href ?? '')
    const settle = (): void => {
      if (image.props.ownSize) props.href = image.props.src
      else Object.assign(element, { type: 'g', props: {} })
    }
    images.push({ image, settle })
  }
  return images
}
