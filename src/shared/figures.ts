// Finds the numbers, amounts and dates in a text, which are misread when a line ends inside one.
// The pattern's branches, after a check that no word goes on:
// "15 Mar 2026" and "15 de marzo de 2026" in any language; "15 de marzo" and "marzo de 2026"; "15 March", "Mar 15, 2026" and
// "March 2026"; a phone number; and a number with its sign, currency, groups and unit, which also covers "2026-03-15" and
// "10:30 PM". A sign may stand apart, as in "- $5", but the dash of "9 - 5" is none.
const FIGURE =
  /(?<![\w/.-])(\d\d?(?:\.?º|\.|er|st|nd|rd|th)? (?:de |of )?\p{L}{3,12}\.?,? (?:del? )?\d{4}\b|(?:\d\d?\.?º? de |(?=\S{4,10} del? \d{4}))(?:ene|jan|fe[bv]|ma[riy]|abr|ju[nl]|ago|se[pt]|o[cu]t|nov|dic|dez)\p{L}{1,7}(?!\p{L})(?: del? \d{4}\b)?|(?:\d\d?(?:st|nd|rd|th)? |(?=\S{3,9} \d))(?:Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\b(?:\.? \d\d?(?:st|nd|rd|th)?\b)?(?:,? \d{4}\b)?|\+\d[\d -]{6,16}\d|(?:[-+−](?:(?<!\d .) | (?=\p{Sc}))?)?(?:[A-Z]{3} |[A-Z]{0,2}\p{Sc} ?)?-?\d+(?:[/.,:T年月]\d+|-\d{2,4}|\p{Zs}\d{3}\b(?! \d{4}))*(?: ?(?:[%日]|\p{Sc}(?!\d)|[A-Z]{3}\b|[AP]M\b|[mb]illion))?)/gu

/** No line is sure to hold more, so a longer run of digits wraps as a long word does. */
const LONGEST = 30

/** Words and figures by turns: each part at an odd index is a figure. */
export const splitFigures = (text: string): string[] => text.split(FIGURE)

export const isFigureAt = (part: string, index: number): boolean => index % 2 > 0 && part.length <= LONGEST

export const figuresIn = (text: string): string[] => splitFigures(text).filter(isFigureAt)

/** The text with a 0 in place of each figure. */
export const withoutFigures = (text: string): string =>
  text.replace(FIGURE, (figure) => (figure.length > LONGEST ? figure : '0'))
