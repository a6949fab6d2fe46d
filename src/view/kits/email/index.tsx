import { cloneElement } from 'preact'
import { AgentIcon, AttributionLine } from '../../attribution.tsx'
import { actionAddress } from '../../button-address.ts'
import { classes, type Kit, replace, useEnvironment } from '../../environment.ts'
import { Framed, useFrame } from '../../frame.tsx'
import { TextImage } from '../../markdown/image.tsx'
import { unformatted } from '../../markdown/text-view.tsx'
import { Content, labelRoot } from '../../node-view.tsx'
import { Box, useBoxContent } from '../../primitives/box.tsx'
import { ActionButton, buttonClass } from '../../primitives/button.tsx'
import { Cell, LayoutTable, roomInMail } from '../../primitives/email-table.tsx'
import { keepFigures } from '../../primitives/figures.tsx'
import { Picture } from '../../primitives/picture.tsx'
import { Raster } from '../../primitives/raster.tsx'
import { Stack } from '../../primitives/stack.tsx'
import { Table, wholeTable } from '../../primitives/table.tsx'
import { leastColumn, tableLayout } from '../../primitives/table-fit.tsx'
import { Side } from '../../transcript/side.tsx'
import { DiagramFigure, FittedDiagram } from '../../typeset/diagrams.tsx'
import { DrawnFormula } from '../../typeset/maths.tsx'
import { EmailFormula } from './formula.tsx'
import { EmailContent } from './node.tsx'
import { EmailStack } from './stack.tsx'

const ICON_SIZE = 20

/** Room for a figure beside a long word. More would push a table off a phone. */
const WIDEST_STRUT = 104

/** Outlook for Windows pads and fills table cells, but not divs. */
const EmailBox: typeof Box = (props) => (
  <LayoutTable width="100%">
    <tr>
      <Cell class={props.class as string} align="start">
        {useBoxContent(props)}
      </Cell>
    </tr>
  </LayoutTable>
)

/** Checks cannot be met in an email, so they never switch a button off: its link leads to where they can. */
const EmailButton: typeof ActionButton = (props) => {
  const { link, readOnly } = useEnvironment()
  const { action, children } = props
  const href = actionAddress(action, link)
  const label = <Framed inline>{children}</Framed>
  // Outlook for Windows ignores a link's padding and background, so the cell carries them.
  return (
    <LayoutTable class="a2ui-button-frame">
      <tr>
        <Cell class={buttonClass(props, action?.inert || (readOnly && !action?.href))} align="center">
          {href ? (
            <a class="a2ui-button-link" href={href}>
              {label}
            </a>
          ) : (
            label
          )}
        </Cell>
      </tr>
    </LayoutTable>
  )
}

const EmailPicture: typeof Picture = ({ src, alt, fit, class: name, emailWidth }) => {
  const frame = useFrame()
  const width = emailWidth ?? frame.width
  // Outlook for Windows obeys only the width attribute; the other clients scale by the style.
  return src.startsWith('http') ? (
    <img
      class={classes('a2ui-email-image', name && `${name.split(' ').pop()}-email`)}
      src={src}
      alt={alt}
      width={width}
      style={emailWidth ? `width:${width}px` : 'width:100%'}
    />
  ) : (
    <Raster alt={alt} width={width}>
      <Picture src={src} alt={alt} fit={fit} class={name} />
    </Raster>
  )
}

/** Gmail and Outlook show no `data:` image. */
const EmailTextImage: typeof TextImage = ({ src, alt, most }) => {
  const width = Math.min(most ?? Infinity, useFrame().width)
  return src.startsWith('http') ? (
    <img class="a2ui-md-image" src={src} alt={alt} style={most ? `max-width:${most}px` : undefined} />
  ) : (
    <Raster alt={alt} width={width}>
      <div>
        <TextImage src={src} alt={alt} most={width} />
      </div>
    </Raster>
  )
}

const EmailAttribution: typeof AttributionLine = ({ name, icon }) => (
  <LayoutTable>
    <tr>
      {icon && (
        <Cell class="a2ui-agent-cell" valign="middle" width={ICON_SIZE}>
          {icon.startsWith('http') ? (
            <img class="a2ui-agent-email-icon" src={icon} alt="" width={ICON_SIZE} height={ICON_SIZE} />
          ) : (
            <Raster alt="" width={ICON_SIZE}>
              <AgentIcon name={name} icon={icon} />
            </Raster>
          )}
        </Cell>
      )}
      <Cell class="a2ui-agent-cell a2ui-agent-name" valign="middle">
        {name}
      </Cell>
    </tr>
  </LayoutTable>
)

const EmailSide: typeof Side = ({ speaker, children }) => (
  <LayoutTable width="100%">
    {[children].flat().map((child, index) => (
      <tr>
        <Cell
          class={classes(speaker === 'user' && 'a2ui-side-user-email', index > 0 && 'a2ui-side-next-email')}
          align={speaker === 'user' ? 'end' : 'start'}
        >
          {child}
        </Cell>
      </tr>
    ))}
  </LayoutTable>
)

/** Outlook for Windows keeps no white space, so line breaks are elements. */
const withBreaks: typeof unformatted = (text) => ({
  content: text
    .trim()
    .split('\n')
    .flatMap((line, index) => (index ? [<br />, ...keepFigures(line)] : keepFigures(line))),
})

export const emailKit: Kit = new Map([
  replace(Content, EmailContent),
  // The id is for warnings, and is not sent. The stack's cells carry the weights.
  replace(labelRoot, (root, { id }) => cloneElement(root, { 'data-a2ui-id': id })),
  replace(Stack, EmailStack),
  replace(Box, EmailBox),
  replace(ActionButton, EmailButton),
  replace(Picture, EmailPicture),
  replace(TextImage, EmailTextImage),
  replace(AttributionLine, EmailAttribution),
  replace(DrawnFormula, EmailFormula),
  replace(DiagramFigure, FittedDiagram),
  replace(Side, EmailSide),
  replace(unformatted, withBreaks),
  replace(Table, wholeTable(roomInMail)),
  // Mail knows no `min-width`, and a cell's `width` would keep its column from growing.
  replace(leastColumn, (width) => ({
    strut: <div style={`width:${Math.min(width, WIDEST_STRUT)}px;font-size:0;line-height:0`} />,
  })),
  replace(tableLayout, () => ({ width: '100%', cellpadding: '0', cellspacing: '0' })),
])
