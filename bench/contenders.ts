// What is timed without HTTP. It is bundled once, and the same bundle runs on Node and in workerd.
import { fromHtml } from '@takumi-rs/helpers/html'
import { initSync, Renderer } from '@takumi-rs/wasm'
import createSatori from '../generated/plain-satori.js'
import createResvg from '../generated/resvg.js'
import { CORE_FACES, SERIF } from '../src/assets/font-faces.ts'
import { loadGlyphs } from '../src/assets/fonts.ts'
import { parseMarkup } from '../src/document/parse.ts'
import { createJob, resolveInput } from '../src/render/job.ts'
import { rendererOf } from '../src/render/renderer.ts'
import { resolveConfig } from '../src/settings/config.ts'
import { pageCss, surfaceMarkup } from '../src/targets/html/markup.tsx'
import { satoriEngine } from '../src/targets/picture/satori/index.ts'
import { childrenOf, toTree } from '../src/targets/picture/tree.ts'
import { ruleText } from '../src/view/stylesheet.ts'
import { declare } from '../src/view/theme.ts'
import { resolveOfficially } from '../test/support/web-core.ts'

export async function createContenders(platform, takumiWasm) {
  const config = resolveConfig({}, platform)
  const ours = rendererOf(config)
  const [layout, harfbuzz, callback, resvgWasm] = await Promise.all(
    ['layout', 'harfbuzz', 'callback', 'resvg'].map(platform.wasm),
  )
  const [satori, resvg] = [createSatori({ harfbuzz, callback }), createResvg()]
  await Promise.all([satori.init(layout), resvg.initWasm(resvgWasm)])
  initSync({ module: takumiWasm })
  const takumi = new Renderer()
  const faces = CORE_FACES.filter(
    ({ latin, weight, family }) => !latin && family !== SERIF && weight >= 400 && weight <= 600,
  )
  const core = await loadGlyphs(platform, config.limits, { text: '', locale: 'en', faces })
  for (const font of core.fonts) await takumi.registerFont({ ...font, data: new Uint8Array(font.data) })

  /** Our markup, from the bytes. No image is fetched, so each is its placeholder, as in our own picture. */
  function markupOf(bytes) {
    const job = resolveInput(createJob(config), bytes)
    const surfaces = job.cards.map((card) => surfaceMarkup(job, card, { target: 'picture', idPrefix: 'a' }))
    return { job, markup: `<div class="a2ui-page">${surfaces.join('').replace(/<img [^>]*>/g, '')}</div>` }
  }
  const tokens = `.a2ui-surface{${declare(config.themes.get('light').tokens)}}`
  const sheet = `${tokens}${config.styleRules.map(ruleText).join('')}`

  return {
    png: async (bytes) => (await ours.png(bytes)).png,
    pngByTakumi: async (bytes) => (await ours.png(bytes, { engine: 'takumi' })).png,
    /** Satori as published, with the whole stylesheet, then resvg and its own encoder. */
    async plain(bytes) {
      const { job, markup } = markupOf(bytes)
      const { root, text } = toTree(parseMarkup(markup), satoriEngine.medium)
      satoriEngine.adapt(root)
      root.props.children = [{ type: 'style', props: { children: pageCss(job) + sheet } }, ...childrenOf(root)]
      const { fonts, emoji } = await loadGlyphs(platform, config.limits, {
        text,
        locale: 'en',
        faces,
      })
      const svg = await satori.default(root, {
        width: 480,
        pointScaleFactor: 2,
        fonts,
        graphemeImages: emoji,
        onStyleError() {},
      })
      const renderer = new resvg.Resvg(svg, { fitTo: { mode: 'zoom', value: 2 } })
      const image = renderer.render()
      const png = image.asPng()
      image.free()
      renderer.free()
      return png
    },
    /** Takumi at its best: it gets only the CSS in use, and no emoji to draw. */
    takumi(bytes) {
      const { job, markup } = markupOf(bytes)
      const classes = new Set([...markup.matchAll(/class="([^"]*)"/g)].flatMap(([, names]) => names.split(' ')))
      const isUsed = (selector) => (selector.match(/(?<=\.)a2ui-[\w-]+/g) ?? []).every((name) => classes.has(name))
      const used = config.styleRules.filter(({ selectors }) => selectors.some(isUsed))
      const css = `${pageCss(job)}.a2ui-page{width:100%}${tokens}${used.map(ruleText).join('')}`
      return takumi.render(fromHtml(markup).node, { width: 960, devicePixelRatio: 2, css: [css] })
    },
    html: async (bytes) => (await ours.html(bytes)).html,
    core: async (bytes) => resolveOfficially(JSON.parse(new TextDecoder().decode(bytes)).messages),
  }
}
