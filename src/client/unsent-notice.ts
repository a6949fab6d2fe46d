import type { Say } from '../words/say.ts'

/** Says in a surface that something was not sent. Returns the notice. */
export function showUnsent(root: Element, say: Say, ...content: (string | Node)[]): Element {
  const notice = Object.assign(document.createElement('div'), { className: 'a2ui-unsent', role: 'alert' })
  notice.append(say('That did not go through.'), ...content)
  // An open Modal covers the rest of the surface.
  ;(root.querySelector('dialog[open]') ?? root).append(notice)
  return notice
}
