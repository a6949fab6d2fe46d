// An inline script beside a surface that React drew on a server. It notes each touch until React has come.
import { noteTouch, TOUCH_EVENTS, type Touch } from '../client/early-touch.ts'
import type { Recorded } from './touch.ts'

const script = document.currentScript as HTMLScriptElement
const element = script.parentElement as Recorded
const touches: Touch[] = []
const recording = new AbortController()

for (const type of TOUCH_EVENTS)
  element.addEventListener(type, (event) => noteTouch(event, element, touches), {
    capture: true,
    signal: recording.signal,
  })
element.a2uiTakeTouches = () => {
  recording.abort()
  return touches.splice(0)
}
script.remove()
