import type { VNode } from 'preact'
import type { Attribution } from '../surface/attribution.ts'
import { primitive } from './environment.ts'

/** An icon that cannot be had gives way to the name's first letter: by CSS, or in a picture by the `fallback`. */
export function drawAgentIcon({ name = '', icon }: Attribution, fallback = false): VNode {
  const initial = /[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? ''
  return (
    <span class="a2ui-agent-icon">
      {fallback && (
        <span class="a2ui-agent-initial" data-a2ui-fallback="">
          {initial}
        </span>
      )}
      <img src={icon} alt="" data-initial={initial} loading="lazy" referrerpolicy="no-referrer" />
    </span>
  )
}

export const AgentIcon = primitive((agent: Attribution): VNode => drawAgentIcon(agent))

/** The line above a surface that says which agent made it. */
export const AttributionLine = primitive(
  ({ name, icon }: Attribution): VNode => (
    <div class="a2ui-agent">
      {icon && <AgentIcon name={name} icon={icon} />}
      {name && <span class="a2ui-agent-name">{name}</span>}
    </div>
  ),
)

export const attributionCss = `
.a2ui-agent { display: flex; flex: none; align-items: center; gap: 8px; margin-bottom: 10px }
.a2ui-agent-name { min-width: 0; font-size: 13px; line-height: 20px; font-weight: 500; color: var(--a2ui-muted); overflow-wrap: anywhere }
.a2ui-agent-icon { display: block; flex: none; position: relative; width: 20px; height: 20px }
.a2ui-agent-icon > * { position: absolute; top: 0; left: 0; width: 100%; height: 100%; border-radius: 6px }
.a2ui-agent-icon > img { object-fit: contain }
.a2ui-agent-initial { display: flex; align-items: center; justify-content: center; border-radius: 6px; background-color: var(--a2ui-border); color: var(--a2ui-text); font-size: 11px; line-height: 20px; font-weight: 600 }
.a2ui-agent-icon > img::before { content: attr(data-initial); position: absolute; inset: 0; display: flex; align-items: center; justify-content: center; background-color: var(--a2ui-border); color: var(--a2ui-text); font-size: 11px; line-height: 20px; font-weight: 600; border-radius: 0 }
.a2ui-agent-cell { padding: 0 8px 10px 0 }
.a2ui-agent-email-icon { display: block; border: 0; border-radius: 6px }
`
