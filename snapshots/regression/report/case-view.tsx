import type { VNode } from 'preact'
import { describePixels } from '../../diff/words.ts'
import type { ReportCase } from './index.tsx'

export const MODES = ['Side by side', 'Slider', 'Difference'] as const

export type Mode = (typeof MODES)[number]

interface Props {
  item: ReportCase
  mode: Mode
  setMode(mode: Mode): void
  outlined: boolean
  setOutlined(outlined: boolean): void
  /** Where the slider stands, in percent. */
  split: number
  setSplit(split: number): void
}

type Side = keyof ReportCase['pictures']

/** Messages mark names and values with backticks. */
const withCode = (message: string): (VNode | string)[] =>
  message.split('`').map((piece, index) => (index % 2 ? <code>{piece}</code> : piece))

function Picture({ item, side, outlined }: Pick<Props, 'item' | 'outlined'> & { side: Side }): VNode {
  // In shares of the picture's width, so that outlines follow it when it shrinks.
  const length = (pixels: number): string => `${(100 * pixels) / item.width}cqw`
  return (
    <div class={`picture picture-${side}`}>
      <img src={item.pictures[side]} alt={`${item.name}, ${side}`} />
      {outlined &&
        item.changes.map(({ boxes }, index) => {
          const [left, top, width, height] = boxes[side === 'before' ? side : 'after']?.map(length) ?? []
          return (
            left && (
              <span class="outline" style={{ left, top, width, height }}>
                <b>{index + 1}</b>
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
  const { item, mode, setMode, outlined, setOutlined } = props
  const { status, pictures, notes, changes, warnings } = item
  return (
    <article>
      <header class="case-head">
        <div>
          <h2>
            {item.file} <span class={`badge ${status}`}>{status}</span>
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
      {status === 'missing' && !notes.length && (
        <p class="note">There is no baseline. To accept this picture, run with --update.</p>
      )}
      {notes.map((note) => (
        <p class="note">{withCode(note)}</p>
      ))}
      {changes.length > 0 && (
        <ol class="causes">
          {changes.map(({ message }) => (
            <li>{withCode(message)}</li>
          ))}
        </ol>
      )}
      <Stage {...props} />
      {warnings
        .filter(({ message }) => !notes.includes(message))
        .map(({ message, code }) => (
          <p class="soft warning">
            <b>{code}</b> {withCode(message)}
          </p>
        ))}
    </article>
  )
}
