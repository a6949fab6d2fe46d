/**
 * What a row or a column may know of a component, so that it can choose where to wrap and how to align. A wrong
 * hint changes the spacing, and never what is shown.
 *
 * @example
 * layout: { kind: 'small', width: 32 }
 */
export interface Layout {
  /**
   * `text` lines up on its baseline, an `icon` stays beside what follows it, and both are centred in a line as
   * other `small` things are. A `row` or a `column` is as wide as its children need.
   */
  kind?: 'text' | 'icon' | 'small' | 'row' | 'column'
  /** It takes all the width that it is given. */
  fills?: boolean
  /** The width that a row keeps for it, in CSS pixels, if that is fixed. */
  width?: number
  /** The least width that it can be drawn in, if that is less than `width`. */
  minWidth?: number
  /** The width of a number that it shows, which an email must keep on one line. */
  figure?: number
  /** The width that its padding and borders take from its children. The default is 32, or 0 for a column. */
  inset?: number
  /** Its words, as Markdown. Its width is estimated from them. */
  text?: string
  /** The mean width of a character of `text`. The default is 9. */
  characterWidth?: number
  /** Its `text` may be the title of a page, or the subject of an email. */
  heading?: boolean
  /** It draws nothing apart from its `text` and its children. */
  bare?: boolean
  /** Only its first child shows until the `open` option names it. */
  opens?: boolean
}

export const layoutOf = <Props>(
  { layout = {} }: { layout?: Layout | ((props: Props) => Layout) },
  props: Props,
): Layout => (typeof layout === 'function' ? layout(props) : layout)
