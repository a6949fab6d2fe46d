/** Fades the far edge of what scrolls sideways, for as long as there is more to see. */
export const scrollFadeCss = (selector: string): string => `@supports (animation-timeline: scroll()) {
  ${selector} { animation: a2ui-more linear; animation-timeline: scroll(self inline); --a2ui-ahead: right }
  ${selector}:dir(rtl) { --a2ui-ahead: left }
}
@keyframes a2ui-more {
  0%, 90% { mask-image: linear-gradient(to var(--a2ui-ahead), #000 calc(100% - 40px), #0002) }
  100% { mask-image: none }
}`
