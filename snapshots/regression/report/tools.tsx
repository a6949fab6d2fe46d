import type { VNode } from 'preact'
import { MODES, type Mode, type StageProps } from './stage.tsx'

export interface ToolsProps extends Pick<StageProps, 'item' | 'mode' | 'outlined' | 'zoom'> {
  setMode(mode: Mode): void
  setOutlined(outlined: boolean): void
}

export function Tools({ item, mode, setMode, outlined, setOutlined, zoom }: ToolsProps): VNode {
  const regions = item.changed?.regions.length ?? 0
  const size = zoom.factor ? `${zoom.factor}×` : 'Fit'
  return (
    <div class="tools">
      {item.pictures.before && (
        <>
          <fieldset class="segments" aria-label="View">
            {MODES.map((one) => (
              <button type="button" aria-pressed={one === mode} onClick={() => setMode(one)}>
                {one}
              </button>
            ))}
          </fieldset>
          <label>
            <input type="checkbox" checked={outlined} onChange={() => setOutlined(!outlined)} /> Outlines
          </label>
        </>
      )}
      <fieldset class="segments" aria-label="Zoom">
        <button type="button" aria-label="Zoom out" aria-disabled={!zoom.factor} onClick={() => zoom.step(-1)}>
          −
        </button>
        <button type="button" class="factor" title="Fit to the page" aria-live="polite" onClick={zoom.fit}>
          {size}
        </button>
        <button type="button" aria-label="Zoom in" aria-disabled={zoom.isClosest} onClick={() => zoom.step(1)}>
          +
        </button>
      </fieldset>
      {regions > 0 && (
        <div class="segments">
          <button type="button" aria-live="polite" onClick={() => zoom.visit(1)}>
            {zoom.factor && regions > 1 ? 'Next change' : 'Zoom to change'}
            {regions > 1 && <small> {`${zoom.region + 1} of ${regions}`}</small>}
          </button>
        </div>
      )}
    </div>
  )
}
