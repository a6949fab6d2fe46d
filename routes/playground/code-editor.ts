import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { json } from '@codemirror/lang-json'
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { setDiagnostics } from '@codemirror/lint'
import { Compartment, EditorState } from '@codemirror/state'
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import type { Span } from './json-spans.ts'

export interface CodeEditor {
  show(input: string): void
  underline(problems: (Span & { message: string })[]): void
  /** Moves the cursor there. Without `focus`, only the editor scrolls, and the page stays where it is. */
  reveal(span: Span, focus: boolean): void
  /** Fades what a replay has not reached. */
  fadeFrom(offset: number | undefined): void
}

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--soft)' },
  { tag: tags.string, color: 'var(--accent)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--literal)' },
])

/** Tab is not bound, so that it leaves the editor. */
export function createEditor(parent: Element, onEdit: (input: string) => void): CodeEditor {
  const fading = new Compartment()
  const extensions = [
    lineNumbers(),
    history(),
    json(),
    bracketMatching(),
    highlightActiveLine(),
    syntaxHighlighting(COLOURS),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    placeholder("Paste or drop A2UI: JSON, JSON Lines, an event stream, a transcript or a model's reply."),
    fading.of([]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'Messages', tabindex: '0' }),
    EditorView.domEventHandlers({ drop: (event) => event.dataTransfer?.types.includes('Files') }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
  ]
  const view = new EditorView({ parent, extensions })
  const fits = ({ to }: Span): boolean => to <= view.state.doc.length
  return {
    show(doc) {
      if (doc === view.state.doc.toString()) return
      view.setState(EditorState.create({ doc, extensions }))
      view.scrollDOM.scrollTop = 0
    },
    underline: (problems) =>
      view.dispatch(
        setDiagnostics(
          view.state,
          problems.filter(fits).map((problem) => ({ ...problem, severity: 'error' })),
        ),
      ),
    reveal(span, focus) {
      if (!fits(span)) return
      const selection = { anchor: span.from }
      if (focus) {
        view.dispatch({ selection, effects: EditorView.scrollIntoView(span.from, { y: 'center' }) })
        view.focus()
      } else {
        view.dispatch({ selection })
        view.scrollDOM.scrollTop = view.lineBlockAt(span.from).top - view.scrollDOM.clientHeight / 3
      }
    },
    fadeFrom(offset = Number.POSITIVE_INFINITY) {
      const { length } = view.state.doc
      const ranges = offset < length ? [Decoration.mark({ class: 'to-come' }).range(offset, length)] : []
      view.dispatch({ effects: fading.reconfigure(EditorView.decorations.of(Decoration.set(ranges))) })
    },
  }
}
