import { AgentIcon, drawAgentIcon } from '../attribution.tsx'
import { type Kit, replace, useEnvironment } from '../environment.ts'
import { useFrame } from '../frame.tsx'
import { TextImage } from '../markdown/image.tsx'
import { ActionButton, useButton } from '../primitives/button.tsx'
import { drawPicture, Picture } from '../primitives/picture.tsx'
import { Table, wholeTable } from '../primitives/table.tsx'
import { DiagramFigure, FittedDiagram } from '../typeset/diagrams.tsx'
import { DrawnFormula, StillFormula } from '../typeset/maths.tsx'

/** The engines do not keep the shape of an image that they narrow, so it gets its size once its file is known. */
const SizedImage: typeof TextImage = ({ src, alt, most = Infinity }) => (
  <span>
    <span class="a2ui-md-missing" data-a2ui-fallback="">
      {alt}
    </span>
    <img
      class="a2ui-md-image"
      src={src}
      alt={alt}
      style="object-fit:contain"
      data-a2ui-room={Math.min(most, useFrame().width)}
    />
  </span>
)

/** For pictures and PDF. An engine has no CSS for an image that failed, so each image brings a fallback. */
export const pictureKit: Kit = new Map([
  replace(DiagramFigure, FittedDiagram),
  replace(Picture, (props) => drawPicture(props, true)),
  replace(TextImage, SizedImage),
  replace(AgentIcon, (agent) => drawAgentIcon(agent, true)),
  replace(DrawnFormula, StillFormula),
  replace(
    Table,
    wholeTable((width) => width),
  ),
  // Nobody can ask a drawn button why it is off, and only a PDF's can be a link.
  replace(ActionButton, ({ title: _, ...props }) => {
    const environment = useEnvironment()
    return useButton(props, environment.paged ? environment : { ...environment, link: undefined })
  }),
])
