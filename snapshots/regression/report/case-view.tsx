import type { VNode } from 'preact'
import { withCode } from '../../../src/view/with-code.tsx'
import { describePixels, describeUntested } from '../../diff/words.ts'
import { AcceptCommand } from './accept.tsx'
import type { ReportCase } from './index.tsx'

export const MODES = ['Side by side', 'Slider', 'Difference'] as const

export type Mode = (typeof MODES)[number]

interface Props {
  item: ReportCase
  acceptAll: string
  mode: Mode
  setMode(mode: Mode): void
  outlined: boolean
  setOutlined(outlined: boolean): void
  /** Where the slider stands, in percent. */
  split: number
  setSplit(split: number): void
}

type Side = keyof ReportCase['pictures']

/** More numbers than this would cover the picture. */
const MOST_BADGES = 12

export const linkTo = ({ name }: ReportCase): string => `#${encodeURIComponent(name)}`

const whyNoPicture = ({ status }: ReportCase): string =>
  status === 'passed'
    ? 'This case matches its baseline. Its picture is left out to keep the report small: open the baseline to see it.'
    : 'There is no picture, because the error above stopped this case before it was drawn.'

function Picture({ item, side, outlined }: Pick<Props, 'item' | 'outlined'> & { side: Side }): VNode {
  // In shares of the picture's width, so that outlines follow it when it shrinks.
  const length = (pixels: number): string => `${(100 * pixels) / item.width}cqw`
  return (
    <div class={`picture picture-${side}`}>
      <img src={item.pictures[side]} alt={`${item.name}, ${side}`} />
      {outlined &&
        item.causes.map(({ boxes }, index) => {
          const [left, top, width, height] = boxes[side === 'before' ? side : 'after']?.map(length) ?? []
          return (
            left && (
              <span class="outline" style={{ left, top, width, height }}>
                {item.causes.length <= MOST_BADGES && <b>{index + 1}</b>}
              </span>
            )
          )
        })}
    </div>
  )
}

function Stage({ item, mode, outlined, split, setSplit }: Props): VNode {
  const style = { '--width': `${item.width}px`, '--split': `${split}%` }
  const { before, after } = item.pictures
  if (before && mode === 'Slider') {
    return (
      <div class="stage" style={style}>
        <figure>
          <figcaption>
            <span>before</span>
            <span>after</span>
          </figcaption>
          <div class="slider">
            <Picture {...{ item, outlined }} side="after" />
            <Picture {...{ item, outlined }} side="before" />
            <input
              type="range"
              aria-label="How much of before to show"
              value={split}
              onInput={(event) => setSplit(event.currentTarget.valueAsNumber)}
            />
          </div>
        </figure>
      </div>
    )
  }
  const sides: Side[] = !before
    ? after
      ? ['after']
      : []
    : mode === 'Difference'
      ? ['difference']
      : ['before', 'after', 'difference']
  return (
    <div class="stage" style={style}>
      {sides.map((side) => (
        <figure>
          {before && <figcaption>{side}</figcaption>}
          <Picture {...{ item, outlined, side }} />
        </figure>
      ))}
    </div>
  )
}

export function CaseView(props: Props): VNode {
  const { item, acceptAll, mode, setMode, outlined, setOutlined } = props
  const { status, pictures, notes, causes, warnings, untested, accept } = item
  return (
    <article>
      <header class="case-head">
        <div>
          <h2>
            <a href={linkTo(item)}>{item.file}</a> <span class={`badge ${status}`}>{status}</span>
          </h2>
          <p class="soft">
            {[item.theme, `${item.width} px`, item.locale, item.changedPixels && describePixels(item)]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        {pictures.before && (
          <div class="tools">
            <label>
              <input type="checkbox" checked={outlined} onChange={() => setOutlined(!outlined)} /> Outlines
            </label>
            <fieldset class="segments" aria-label="View">
              {MODES.map((one) => (
                <button type="button" aria-pressed={one === mode} onClick={() => setMode(one)}>
                  {one}
                </button>
              ))}
            </fieldset>
          </div>
        )}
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
        <div class="note commands">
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
      {pictures.after ? <Stage {...props} /> : <p class="soft">{whyNoPicture(item)}</p>}
    </article>
  )
}
