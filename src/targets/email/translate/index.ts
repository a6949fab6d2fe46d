import { type Element, isTag } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { h } from 'preact'
import { declarationsOf, styleText as declared } from '../../../document/styles.ts'
import { clip } from '../../../shared/diagnostics.ts'
import { flatten, type Node } from '../../../surface/node.ts'
import { buttonAddress } from '../../../view/button-address.ts'
import type { Card } from '../../../view/card.ts'
import { nodeText } from '../../../view/text.ts'
import { actionOf } from '../../html/button-actions.ts'
import { PAGE_PADDING } from '../../html/markup.tsx'
import type { EmailNeeds } from '../../needs.ts'
import { controlText, drawingText } from '../../text/shown.ts'
import type { WantedPicture } from '../rasters.ts'
import { widthOf } from './parts.ts'
import { make, spacing, styleOf, styleText } from './style.ts'
import { type Host, type Place, translate } from './translate.ts'

/** A drawing up to this wide with no label is an icon, which needs no alt text. */
const ICON_WIDTH = 48
const WIDE_PICTURE = 150

/** The element alone, with the styles that it has now: no stylesheet is to match it a second time. */
function isolated(element: Element, { node, text }: Place, width: number): string {
  const copy = element.cloneNode(true)
  const originals = DomUtils.findAll(() => true, [element])
  for (const [index, { attribs }] of DomUtils.findAll(() => true, [copy]).entries()) {
    for (const name of Object.keys(attribs)) if (/^(class|data-a2ui-.*)$/.test(name)) delete attribs[name]
    attribs.style = declared(declarationsOf(originals[index] as Element))
  }
  copy.attribs.style = `${copy.attribs.style};margin:0;position:relative;top:0;left:0`
  const frame = make('div', { 'data-a2ui-plain': node.type }, {}, [copy])
  frame.attribs.style = styleText({ ...text, display: 'flex', 'flex-direction': 'column', width: `${width}px` })
  return DomUtils.getOuterHTML(frame, { encodeEntities: 'utf8' })
}

/** Replaces each view that was not written for email, under `root`, with tables, text, links and pictures. Returns the room that each of their children has. */
export function translateRegions(
  job: EmailNeeds,
  card: Card,
  root: Element,
  wanted: WantedPicture[],
): Map<string, number> {
  const rooms = new Map<string, number>()
  const nodes = new Map(flatten(card.root).map((node) => [node.key, node]))
  const describe = (node: Node): string =>
    node.children.length
      ? node.type
      : nodeText(node, { ...job, open: [], concealed: card.concealed, expanded: false, onViewError: () => {} })

  function search(parent: Element, room: number): Element {
    const picture = wanted[Number(parent.attribs['data-a2ui-raster'])]
    const key = parent.attribs['data-a2ui-key']
    if (key) rooms.set(key, Math.round(room))
    if (picture) picture.room = Math.round(room)
    if (parent.name === 'img' && Number(parent.attribs.width) > room) parent.attribs.width = String(Math.round(room))
    for (const child of parent.children.filter(isTag)) {
      const node = nodes.get(child.attribs['data-a2ui-region'] ?? '')
      if (!node || child.attribs.role === 'presentation') search(child, room)
      else {
        const own = Math.min(room, Number(child.attribs['data-a2ui-room']) || room)
        const holder = make('div', {}, {})
        DomUtils.replaceElement(child, holder)
        for (const part of translate(child, { host, node, room: own, text: {} })) DomUtils.appendChild(holder, part)
      }
    }
    return parent
  }

  const host: Host = {
    nodeAt: (key) => nodes.get(key),
    addressOf: (node, label) => buttonAddress({ node, action: actionOf(node, label) }, card.link),
    adopt: search,
    picture(element, place) {
      const width = Math.ceil(Math.min(place.room, widthOf(element) || place.room))
      const isIcon = width <= ICON_WIDTH || element.attribs['aria-hidden'] === 'true'
      const alt = drawingText(element) || controlText(element) || (isIcon ? '' : describe(place.node))
      const content = h('div', { dangerouslySetInnerHTML: { __html: isolated(element, place, width) } })
      const image = make('img', { 'data-a2ui-raster': String(wanted.push({ content, width }) - 1) }, {})
      image.attribs.alt = clip(alt, 1000)
      const margin = spacing(styleOf(element), 'margin')
      return margin ? make('span', {}, { display: 'inline-block', margin }, [image]) : image
    },
    leftOut: (node, what) =>
      job.diagnostics.report(
        'unsupported_css',
        `${node.type} has ${what}, which an email cannot show, so it is left out. Give the component an email view.`,
        { surfaceId: card.surface.id, componentId: node.id },
      ),
  }
  for (const { attribs } of DomUtils.getElementsByTagName('img', root))
    if ((wanted[Number(attribs['data-a2ui-raster'])]?.width ?? 0) > WIDE_PICTURE) attribs['data-a2ui-wide'] = ''
  search(root, job.options.width - 2 * PAGE_PADDING)
  return rooms
}
