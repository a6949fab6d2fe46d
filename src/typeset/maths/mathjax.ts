// MathJax with no DOM, no loader and one font.
import { MathJaxNewcmFont } from '@mathjax/mathjax-newcm-font/js/svg.js'
import '@mathjax/mathjax-newcm-font/js/svg/dynamic/calligraphic.js'
import '@mathjax/mathjax-newcm-font/js/svg/dynamic/double-struck.js'
import '@mathjax/mathjax-newcm-font/js/svg/dynamic/fraktur.js'
import '@mathjax/mathjax-newcm-font/js/svg/dynamic/latin.js'
import '@mathjax/mathjax-newcm-font/js/svg/dynamic/script.js'
import type { LiteElement } from '@mathjax/src/js/adaptors/lite/Element.js'
import { liteAdaptor } from '@mathjax/src/js/adaptors/liteAdaptor.js'
import { STATE } from '@mathjax/src/js/core/MathItem.js'
import { MmlFactory } from '@mathjax/src/js/core/MmlTree/MmlFactory.js'
import type { MmlNode } from '@mathjax/src/js/core/MmlTree/MmlNode.js'
import { HTMLDocument } from '@mathjax/src/js/handlers/html/HTMLDocument.js'
import { HTMLMathItem } from '@mathjax/src/js/handlers/html/HTMLMathItem.js'
import '@mathjax/src/js/input/tex/ams/AmsConfiguration.js'
import '@mathjax/src/js/input/tex/base/BaseConfiguration.js'
import '@mathjax/src/js/input/tex/boldsymbol/BoldsymbolConfiguration.js'
import '@mathjax/src/js/input/tex/braket/BraketConfiguration.js'
import '@mathjax/src/js/input/tex/cancel/CancelConfiguration.js'
import '@mathjax/src/js/input/tex/color/ColorConfiguration.js'
import '@mathjax/src/js/input/tex/configmacros/ConfigMacrosConfiguration.js'
import '@mathjax/src/js/input/tex/gensymb/GensymbConfiguration.js'
import '@mathjax/src/js/input/tex/textmacros/TextMacrosConfiguration.js'
import { TeX } from '@mathjax/src/js/input/tex.js'
import { mathjax } from '@mathjax/src/js/mathjax.js'
import type { SvgCharData } from '@mathjax/src/js/output/svg/FontData.js'
import { SVG } from '@mathjax/src/js/output/svg.js'

/** None of them makes a link, a style or a request. */
const PACKAGES = ['base', 'ams', 'boldsymbol', 'braket', 'cancel', 'color', 'configmacros', 'gensymb', 'textmacros']

/** What KaTeX knows, and so models write. A tag follows its equation, since a drawing has no margin to put it in. */
const MACROS = {
  ...Object.fromEntries([...'CNQRZ'].map((letter) => [letter, `\\mathbb{${letter}}`])),
  argmax: '\\operatorname*{arg\\,max}',
  argmin: '\\operatorname*{arg\\,min}',
  bm: ['\\boldsymbol{#1}', 1],
  coloneqq: '\\mathrel{:=}',
  colorbox: ['\\fbox{#2}', 2],
  eqref: ['\\text{(#1)}', 1],
  euro: '\\text{€}',
  fcolorbox: ['\\fbox{#3}', 3],
  pounds: '\\text{£}',
  tag: ['\\qquad\\text{(#1)}', 1],
}

/** In pixels. A block that is longer breaks into lines, or a picture would make it too small to read. */
const LONGEST_LINE = 720

/** With its thousands, which TeX would space as a list. */
const NUMBER = /^(?:\d+(?:(?:\{,\}|,)\d{3}(?!\d))*(?:\.\d*)?|\.\d+)/

/** The parts of the font that are not imported above count as missing, and are never fetched. */
class BundledFont extends MathJaxNewcmFont {
  override getChar(variant: string, code: number): SvgCharData {
    const char = this.variant[variant]?.chars[code]
    return (Array.isArray(char) ? char : undefined) as SvgCharData
  }
}

mathjax.asyncIsSynchronous = true
mathjax.asyncLoad = () => {}
const font = new BundledFont()
font.loadDynamicFilesSync()

// These are the widths of the page's font, as near as they can be told without it.
const adaptor = liteAdaptor({ cjkCharWidth: 0.9, unknownCharWidth: 0.58 })

export interface Compiled {
  root: MmlNode
  layOut(): LiteElement
}

/** Reads TeX, or throws. `onNode` is called before each node is made. All but the font is made anew for each formula. */
export function compile(source: string, display: boolean, onNode: () => void): Compiled {
  const input = new TeX({
    packages: PACKAGES,
    macros: MACROS,
    numberPattern: NUMBER,
    formatError(_: unknown, error: unknown): never {
      throw error
    },
  })
  // This column repeats others, any number of times.
  delete input.parseOptions.columnParser.columnHandler['*']
  class CountingFactory extends MmlFactory {
    override create(...given: Parameters<MmlFactory['create']>): MmlNode {
      onNode()
      return super.create(...given)
    }
  }
  const output = new SVG({ fontData: font, fontCache: 'none', displayOverflow: 'linebreak' })
  const page = adaptor.createDocument()
  const document = new HTMLDocument<unknown, unknown, unknown>(page, adaptor, {
    InputJax: input,
    OutputJax: output,
    MmlFactory: new CountingFactory(),
  })
  const item = new HTMLMathItem(source, input, display)
  item.start.node = adaptor.body(page)
  item.setMetrics(16, 8, LONGEST_LINE, 1)
  item.convert(document, STATE.COMPILED)
  return { root: item.root, layOut: () => output.typeset(item, document) as LiteElement }
}
