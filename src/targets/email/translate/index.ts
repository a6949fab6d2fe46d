import { type Element, isTag } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { isPlot } from '../../../document/charts.ts'
import { isolate } from '../../../document/isolate.ts'
import { closest } from '../../../document/parse.ts'
import { clip } from '../../../shared/diagnostics.ts'
import { flatten, type Node } from '../../../surface/node.ts'
import { buttonAddress } from '../../../view/button-address.ts'
import type { Card } from '../../../view/card.ts'
import { nodeText } from '../../../view/text.ts'
import { pressOf } from '../../controls/presses.ts'
import { PAGE_PADDING } from '../../html/markup.tsx'
import type { EmailNeeds } from '../../needs.ts'
import { chartData, chartText } from '../../text/chart-data.ts'
import { controlText, drawingText } from '../../text/shown.ts'
import type { WantedPicture } from '../rasters.ts'
import { widthOf } from './parts.ts'
import { make, spacing, styleOf } from './style.ts'
import { type Host, translate } from './translate.ts'

/** A drawing up to this wide with no label is an icon, which needs no alt text. */
const ICON_WIDTH = 48
const WIDE_PICTURE = 150

/** Replaces each view that was not written for email, under `root`, with tables, text, links and pictures. Returns the room that each of their children has. */
export function translateRegions(
  job: EmailNeeds,
  card: Card,
  root: Element,
  wanted: WantedPicture[],
): Map<string, number> {
  const rooms = new Map<string, number>()
  const nodes = new Map(flatten(card.root).map((node) => [node.key, node]))
  const withInputs = new Set(
    DomUtils.getElementsByTagName('input', root).map(
      (input) => closest(input, ({ attribs }) => 'data-a2ui-region' in attribs)?.attribs['data-a2ui-region'],
    ),
  )
  const describe = (node: Node): string =>
    // The props of a view with inputs may hold a password.
    node.children.length || withInputs.has(node.key)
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
    muted: job.theme.tokens.muted,
    say: job.regional.say,
    nodeAt: (key) => nodes.get(key),
    addressOf: (node, button) => buttonAddress(pressOf(node, button), card.link),
    adopt: search,
    picture(element, place) {
      const width = Math.ceil(Math.min(place.room, widthOf(element) || place.room))
      const isIcon = width <= ICON_WIDTH || element.attribs['aria-hidden'] === 'true'
      const data =
        !element.attribs['aria-label'] &&
        DomUtils.existsOne(isPlot, [element]) &&
        chartData(place.node, element, job.regional.say)
      const alt =
        (data && chartText(data)) ||
        drawingText(element) ||
        controlText(element) ||
        (isIcon ? '' : describe(place.node))
      const content = isolate(element, place.node.type, width)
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
