import type { VNode } from 'preact'
import { withCode } from '../../../src/view/with-code.tsx'
import { describePixels, describeUntested } from '../../diff/words.ts'
import { AcceptCommand } from './accept.tsx'
import type { ReportCase } from './index.tsx'
import { Stage, type StageProps } from './stage.tsx'
import { Tools, type ToolsProps } from './tools.tsx'

export const linkTo = ({ name }: ReportCase): string => `#${encodeURIComponent(name)}`

const whyNoPicture = ({ status }: ReportCase): string =>
  status === 'passed'
    ? 'This case matches its baseline. Its picture is left out to keep the report small: open the baseline to see it.'
    : 'There is no picture, because the error above stopped this case before it was drawn.'

export function CaseView(props: StageProps & ToolsProps & { acceptAll: string }): VNode {
  const { item, acceptAll } = props
  const { status, pictures, notes, causes, warnings, untested, accept } = item
  return (
    <article>
      <header class="case-head">
        <h2>
          <a href={linkTo(item)}>{item.file}</a> <span class={`badge ${status}`}>{status}</span>
        </h2>
        <p class="soft">
          {[item.theme, `${item.width} px`, item.locale, item.changedPixels && describePixels(item)]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </header>
      {status === 'missing' && !notes.length && <p class="note">There is no baseline yet.</p>}
      {notes.map((note) => (
        <p class="note">{withCode(note)}</p>
      ))}
      {causes.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and the keyboard must reach it.
        <ol class="causes" tabIndex={0} aria-label="Causes">
          {causes.map(({ message }) => (
            <li>{withCode(message)}</li>
          ))}
        </ol>
      )}
      {untested.length > 0 && <p class="note">{describeUntested(untested)}</p>}
      {accept && (
        // The key makes each case start with buttons that have copied nothing.
        <div class="note commands" key={item.name}>
          <AcceptCommand label="Accept this case" command={accept} />
          <AcceptCommand label="Accept all" command={acceptAll} />
        </div>
      )}
      {warnings
        .filter(({ message }) => !notes.includes(message))
        .map(({ message, code }) => (
          <p class="soft warning">
            <b>{code}</b> {withCode(message)}
          </p>
        ))}
      {pictures.after ? (
        <div class="compare">
          <Tools {...props} />
          <Stage {...props} />
        </div>
      ) : (
        <p class="soft">{whyNoPicture(item)}</p>
      )}
    </article>
  )
}
