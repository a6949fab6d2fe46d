/** An element of an Adaptive Card, or an action or a run of text. */
export interface CardElement {
  type: string
  [property: string]: unknown
}

export interface AdaptiveCard {
  type: 'AdaptiveCard'
  $schema: string
  version: string
  body: CardElement[]
}

/** 1.5 has tables, headings and masked fields, and every way of posting to Teams takes it. */
export const cardOf = (body: CardElement[]): AdaptiveCard => ({
  type: 'AdaptiveCard',
  $schema: 'http://adaptivecards.io/schemas/adaptive-card.json',
  version: '1.5',
  body,
})
