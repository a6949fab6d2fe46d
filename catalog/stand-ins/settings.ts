// Tells the props that style or steer a component from those that a reader needs.
import { plainName, type Schema } from '../../src/view/index.ts'
import { toneOf, wordsOf } from './words.ts'

const NAME =
  /^(id|key|ref|as|slot|role|component|catalogid|checks|classname|sx|usagehint|testid|datatestid|(min|max)(width|height)|tabindex|zindex|aspectratio|objectfit|fit|rel|zoom|center|block|fill|fullwidth|dense|compact|striped|bordered|outlined|rounded|raised|inline|sticky|disabled|readonly|required|loading|expanded|precision|highlighted|siblingcount|boundarycount|pagesizeoptions|checkboxselection|rowkey|trailing|leading|loop|muted|controls|sandbox|maxlines|linelimit|pagesize|pagination|sortby|interactionmode|allowedevents|format|locale|lang|dir|emphasis|divider|responsive|bold|italic|truncate|indeterminate|animated|strokewidth|strokelinecap|iconname|curvetype|displaymode|minchars|debounce(ms)?|resize|innerradius|outerradius|smooth|autofocus|ellipsis|hoverable|closable|ghost|maptype(id)?|mapid|tilt|viewport|testid|accessibilitylabel)$/
const LAST_WORD =
  /^(styles?|css|variant|appearance|theme|gap|gutter|spacing|padding|inset|radius|elevation|shadow|opacity|flex|grow|shrink|span|align|alignment|justify|distribution|orientation|layout|wrap|overflow|thickness|tone|intent|scheme|palette|colou?rs|visual|animation|transition|placement|collapsed|expanded)$/
const FIRST_WORD = /^(aria|font|border|padding|background|bg|autoplay)$/
const SWITCH = /^(show|hide|enable|disable|allow|auto|use|with|animate)|(ible|able)$/
/** These are content on a product's card and settings on a box, so their values decide. */
const DOUBTFUL =
  /^(size|width|height|colou?r|type|kind|mode|level|direction|position|shape|class|target|margin|icon|columns?|cols|rows|lines|step)$/
const TOKEN =
  /^(#[\da-fA-F]{3,8}|(rgb|hsl|var|oklch)a?\(.*|\d|[\d.]+(px|r?em|%|v[wh]|fr)|auto|full|none|default|normal|x*[sl]|x*(sm|md|lg)|small|medium|large|secondary|muted|subtle|neutral|gr[ae]y|horizontal|vertical|row|column|left|right|top|bottom|start|end|center|_blank|_self|rounded|circle|square|button|submit|text|solid|outline|ghost|single|multiple|light|dark|(in)?determinate|circular)$/

const COLOUR =
  /^(light|dark|deep)?[- ]?(red|orange|amber|yellow|lime|green|emerald|teal|cyan|sky|blue|navy|indigo|violet|purple|fuchsia|magenta|pink|rose|brown|gold|silver|slate|gr[ae]y|black|white)([-.]?\d{2,3})?$/
/** The parts of a drawing, which no product has. */
const DRAWN =
  /^(accent|icon|text|label|title|value|bar|line|track|stroke|fill|theme|badge|chart|progress|header|button|card|status|trend|tag)$/
const OF_THING =
  /^(price|sku|brand|make|model|material|(in)?stock|quantity|qty|product(name)?|vin|plate|breed|species)$/i

/** Whether these props describe something real, whose colour and size are facts. */
export const isThing = (props: string[]): boolean => props.some((prop) => OF_THING.test(prop))

/** Whether a prop would be a fact about a thing, but is the look of a figure or a control. */
export const isLook = (prop: string, value: unknown): boolean =>
  /^colou?r$/.test(prop)
    ? typeof value === 'string' && COLOUR.test(value)
    : prop === 'diameter' && typeof value === 'number'

export const isDoubtful = (prop: string): boolean => DOUBTFUL.test(wordsOf(prop).at(-1) ?? '')

export function isSetting(prop: string, value: unknown, declared?: Schema, ofThing = false): boolean {
  const words = wordsOf(prop)
  const [first = '', last = ''] = [words[0], words.at(-1)]
  if (/^colou?rs?$/.test(last) && !FIRST_WORD.test(first)) {
    if (DRAWN.test(first)) return true
    if (ofThing && [value].flat().some((one) => typeof one === 'string' && COLOUR.test(one.toLowerCase()))) return false
  }
  if (ofThing && prop === 'size' && typeof value === 'number') return false
  if (NAME.test(plainName(prop.slice(0, 40))) || LAST_WORD.test(last) || FIRST_WORD.test(first)) return true
  if (last === 'binding' && typeof value === 'string' && value.startsWith('/')) return true
  if (first === 'margin' && (words.length > 1 || typeof value === 'object')) return true
  if (typeof value === 'boolean')
    return (
      /^(open|interactive|dividers)$/.test(words.join()) ||
      (SWITCH.test(words.length > 1 ? first : last) && last !== 'available')
    )
  if (!DOUBTFUL.test(last)) return false
  if (declared?.enum || last === 'icon') return true
  if (last === 'class') return typeof value === 'string' && /^[a-z]\S*[-_ ]/.test(value)
  // No box is a few pixels wide, or has a fraction for a margin.
  if (typeof value === 'number' && (last === 'target' || value % 1 || (/^(width|height)$/.test(last) && value < 100)))
    return false
  if (typeof value === 'number')
    return words.length === 1 || /^(min|max|icon|image|item|stroke|line|chart)$/.test(first)
  return typeof value === 'string' && (TOKEN.test(value) || (/^[a-z]+$/.test(value) && toneOf(value) !== undefined))
}
