// The last touches to the computed style of ordinary HTML, which every format needs.
import type { Computed, Style } from '../css/compute.ts'
import { SIDES } from '../css/longhands.ts'
import type { Declaration } from '../css/parse.ts'
import { partsOf } from '../css/values.ts'

const NO_SHADOW = /(inset )?(-?[\d.]+(px)? ){2,4}rgba\(\d+, \d+, \d+, 0\)(, ?|$)/g

/** Tailwind 4 moves elements with the separate properties that `transform` combines. */
function joinTransforms(style: Style): void {
  const steps = ['translate', 'rotate', 'scale'].flatMap((name) => {
    const value = style[name]
    delete style[name]
    if (!value || value === 'none') return []
    const numbers = name === 'scale' ? value.replace(/([\d.]+)%/g, (_, share) => String(share / 100)) : value
    return `${name}(${partsOf(numbers).join(', ')})`
  })
  if (steps.length) style.transform = [...steps, style.transform?.replace('none', '') ?? ''].join(' ').trim()
}

/** The declarations for an element with this tag name. */
export function plainStyle(name: string, { own, inherited }: Computed): Declaration[] {
  const style = { ...own }
  const height = inherited['line-height'] ?? 'normal'
  if ((own['font-size'] || own['line-height']) && Number(height) >= 0)
    style['line-height'] =
      `${Number((Number(height) * Number.parseFloat(inherited['font-size'] ?? '16')).toFixed(3))}px`
  if (style['box-shadow']) style['box-shadow'] = style['box-shadow'].replace(NO_SHADOW, '').replace(/, ?$/, '')
  joinTransforms(style)
  // An engine gives a rule a border of its own, and cannot lay a gradient over an empty box.
  if (name === 'hr') for (const side of SIDES) style[`border-${side}-width`] ??= '0px'
  if ([style.width, style.height].some((size) => /^0(px|%)?$/.test(size ?? ''))) delete style['background-image']
  // Only other elements have spacing of their own that a zero must undo.
  if (/^(div|span|svg|path|g|circle|rect|line|polyline|polygon)$/.test(name))
    for (const box of SIDES.flatMap((side) => [`margin-${side}`, `padding-${side}`]))
      if (/^0(px)?$/.test(style[box] ?? '')) delete style[box]
  return Object.entries(style).filter(([, value]) => value)
}
