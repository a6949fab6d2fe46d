import { loadGlyphs } from '../../assets/fonts.ts'
import type { Budget } from '../../shared/limits.ts'
import type { PictureNeeds } from '../needs.ts'
import { pictureCss } from './css.ts'
import { reportUndrawableCss } from './css-warnings.ts'
import type { Engine, Scene } from './engine.ts'
import { placeImages } from './images.ts'
import type { PlainRegions } from './plain-html/index.ts'
import { parseTree, type Tree } from './tree.ts'

export interface Content extends Pick<Scene, 'css' | 'fonts' | 'emoji'> {
  tree: Tree
  /** Characters that none of our own fonts has. */
  missing: string[]
  plain?: PlainRegions
}

interface Output {
  width: number
  scale: number
  engine: Pick<Engine, 'adapt' | 'loadPlainRewrite'>
  /** Counts the tree's elements and text. */
  budget: Pick<Budget, 'spend'>
  frameCss?: string
  keepLinks?: boolean
}

/** The tree, stylesheet, fonts and vetted images that a picture or a PDF is drawn from. */
export async function prepareContent(job: PictureNeeds, given: string, output: Output): Promise<Content> {
  const { config, theme } = job
  const { width, engine, budget, frameCss = '', keepLinks } = output
  const styled = given.includes(' data-a2ui-plain="') || given.includes(' data-a2ui-css="')
  const markup = styled ? (await import('../plain/inline.ts')).inlinePlainCss(job, given, width) : given
  const tree = parseTree(markup, budget, keepLinks)
  engine.adapt(tree.root)
  const plain = markup.includes(' data-a2ui-plain="')
    ? await (await import('./plain-html/index.ts')).preparePlainRegions(job, tree, engine)
    : undefined
  const css = frameCss + pictureCss(config.styleRules, theme.tokens, tree.classes, markup)
  reportUndrawableCss(job)
  job.lap('view')
  const needs = {
    text: tree.text,
    locale: job.regional.locale,
    italic: /italic/.test(css) || /<(em|i)[ >]/.test(markup) || (plain ? /italic/ : /font-style: ?italic/).test(markup),
    mono: css.includes('a2ui-mono') || markup.includes('a2ui-mono') || Boolean(plain?.mono),
  }
  const [{ fonts, emoji, missing }] = await Promise.all([
    loadGlyphs(config.platform, config.limits, needs),
    placeImages(job, tree, output),
  ])
  const themeFonts = theme.fonts.map(({ family, weight, style, data }) => ({ name: family, weight, style, data }))
  return { tree, css, fonts: [...fonts, ...themeFonts], emoji, missing, plain }
}
