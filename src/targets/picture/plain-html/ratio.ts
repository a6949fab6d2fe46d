import type { Style } from './element.ts'

/** Satori and the PDF's engine give a flex or grid box the height of its aspect ratio only if they are told its width. */
export function fillForRatio(style: Style, parent?: Style): void {
  const [across, down = 1] = (style.aspectRatio ?? '').split('/').map(Number)
  const isSized = [style.width, style.height].some((size) => size && size !== 'auto')
  const stretches = !parent?.display?.includes('flex') || (parent.flexDirection === 'column' && !parent.alignItems)
  if (!across || isSized || !stretches || !/^(flex|grid)$/.test(style.display ?? '')) return
  const margins = [style.marginLeft, style.marginRight].reduce(
    (sum, side) => sum + (Number.parseFloat(side ?? '') || 0),
    0,
  )
  style.width = margins ? `calc(100% - ${margins}px)` : '100%'
  if (style.maxHeight?.endsWith('px')) style.maxWidth ??= `${(Number.parseFloat(style.maxHeight) * across) / down}px`
}
