// A message that appears between a press and its release moves what was pressed, and the click is lost.

/** What waits for the release. Undefined while nothing is pressed. */
let waiting: (() => void)[] | undefined
let isWatching = false

function press(): void {
  waiting ??= []
}

function release(): void {
  // Deferred, so that the click, which follows the release, comes first.
  for (const change of waiting ?? []) setTimeout(change)
  waiting = undefined
}

export function watchPresses(): void {
  if (isWatching) return
  isWatching = true
  // The runtime may arrive in the middle of a press.
  if (document.querySelector(':active')) press()
  // A tap moves the focus only with the mouse events that follow its pointer events.
  for (const type of ['pointerdown', 'mousedown']) addEventListener(type, press, true)
  for (const type of ['pointerup', 'pointercancel', 'mouseup', 'keyup']) addEventListener(type, release, true)
}

export function afterPress(change: () => void): void {
  if (waiting) waiting.push(change)
  else change()
}
