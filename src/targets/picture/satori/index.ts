// Satori lays a scene out as SVG, and resvg paints that. Every shortcut and workaround for the pair is in this folder.
import type { SatoriNode, SatoriOptions } from 'satori/standalone'
import type { RefusedCss } from '../../../document/undrawn.ts'
import type { Platform } from '../../../platform/platform.ts'
import { asksForSmallCaps, engineMedium, isOrdinaryHtml } from '../drawn-css.ts'
import type { ElementBox, Engine, Layout, Scene } from '../engine.ts'
import { adaptText } from './adapt-text.ts'
import { runSatori } from './instance.ts'
import { paint } from './paint.ts'
import { simplify } from './simplify.ts'

const medium = engineMedium({
  name: 'a picture',
  properties:
    '(min-|max-)?(inline|block)-size border-(start|end)-(start|end)-radius background-(attachment|position-[xy]) mask-(clip|composite|mode|origin) perspective(-origin)? transform-style backface-visibility overflow-clip-margin',
  lacks: ([name, value], element) =>
    name === 'display'
      ? value.startsWith('ruby') || (value.includes('table') && !isOrdinaryHtml(element))
      : asksForSmallCaps([name, value]) ||
        (/^(grid|background|mask)/.test(name) && /^(subgrid|masonry)$|(image-set|cross-fade)\(/.test(value)),
})

/** Satori names the value that it refused only in its message, where it quotes it before any list of allowed ones. */
function toRefusedCss({ message }: Error): RefusedCss {
  const quoted = /"(?:[\w-]+: )?([^"]+)"[^"]*$|`[\w-]+: ([^`]+)`/.exec(message.split('Allowed')[0] ?? '')
  return { reason: message, value: quoted?.slice(1).join('') }
}

async function loadPlainRewrite(): ReturnType<Engine['loadPlainRewrite']> {
  return (await import('./plain-html.ts')).rewritePlain
}

async function layOut(platform: Platform, scene: Scene): Promise<Layout> {
  const { root } = scene
  const boxes: ElementBox[] = []
  const addBox = ({ key, left, top, width, height }: SatoriNode): void => {
    if (typeof key === 'number') boxes.push({ key, left, top, width, height })
  }
  const options = {
    width: scene.width,
    ...(scene.height && { height: scene.height }),
    pointScaleFactor: scene.scale,
    fonts: [...scene.fonts] as SatoriOptions['fonts'],
    graphemeImages: scene.emoji,
  }
  if (scene.plainHtml) {
    const { fitMeasured } = await import('./plain-html.ts')
    // The layout that is drawn reports what is refused.
    const quiet = { ...options, embedFont: false, onStyleError: () => {} }
    await fitMeasured(root, (onNodeDetected) => runSatori(platform, root, { ...quiet, onNodeDetected }))
  }
  const drawn = await runSatori(platform, root, {
    ...options,
    onNodeDetected: scene.measure ? addBox : undefined,
    onStyleError: (error) => scene.onRefusedCss(toRefusedCss(error)),
  })
  const svg = simplify(drawn)
  return {
    width: scene.width,
    height: Number(/ height="([\d.]+)"/.exec(svg)?.[1]),
    boxes,
    svg: async () => svg,
    paint: (viewport, use) => paint(platform, svg, viewport, use),
  }
}

export const satoriEngine: Engine = { medium, adapt: adaptText, loadPlainRewrite, layOut }
