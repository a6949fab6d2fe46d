import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Diagnostic } from '../../src/shared/diagnostics.ts'
import { withCode } from '../../src/view/with-code.tsx'
import type { Span } from './json-spans.ts'

interface PaneProps {
  title: string
  tools?: ComponentChildren
  /** Stays in place while the content scrolls. */
  footer?: ComponentChildren
  /** What to say when there is no content. */
  empty?: string
  class?: string
  children?: ComponentChildren
}

export function Pane({
  title,
  tools,
  footer,
  empty = 'Nothing to show',
  class: name = '',
  children,
}: PaneProps): VNode {
  return (
    <section class={`pane ${name}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {tools}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <div class="content" tabIndex={0}>
        {children || <p class="empty">{empty}</p>}
      </div>
      {footer}
    </section>
  )
}

interface RadiosProps<Value extends string> {
  name: string
  class: string
  labels: Record<Value, ComponentChildren>
  value: Value
  onChange(value: NoInfer<Value>): void
}

export function Radios<Value extends string>({ name, labels, value, onChange, ...props }: RadiosProps<Value>): VNode {
  return (
    <div class={`radios ${props.class}`} role="radiogroup" aria-label={name}>
      {(Object.keys(labels) as Value[]).map((option) => (
        <label>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {labels[option]}
        </label>
      ))}
    </div>
  )
}

export type Problem = Diagnostic & { span?: Span }

export function ProblemList({ problems, reveal }: { problems: Problem[]; reveal(span: Span): void }): VNode {
  return (
    <ul class="problems">
      {problems.map(({ code, message, componentId, messageIndex, line, span }) => {
        const place = [line && `line ${line}`, messageIndex !== undefined && `message ${messageIndex + 1}`, componentId]
        const words = (
          <>
            <span class="code">{code}</span> <span class="place">{place.filter(Boolean).join(' · ')}</span>
            <span class="message">{withCode(message)}</span>
          </>
        )
        return (
          <li>
            {span ? (
              <button type="button" onClick={() => reveal(span)}>
                {words}
              </button>
            ) : (
              <div>{words}</div>
            )}
          </li>
        )
      })}
    </ul>
  )
}

export function CopyButton({ text }: { text: string }): VNode {
  const [tried, setTried] = useState<{ text: string; label: string }>()
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text)
      setTried({ text, label: 'Copied' })
    } catch {
      setTried({ text, label: 'Select it to copy' })
    }
  }
  return (
    <button type="button" class="button" onClick={copy}>
      {tried?.text === text ? tried.label : 'Copy'}
    </button>
  )
}
