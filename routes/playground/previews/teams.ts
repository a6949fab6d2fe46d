import { AdaptiveCard, GlobalRegistry, HostConfig, Table, Versions } from 'adaptivecards'
import MarkdownIt from 'markdown-it'
import type { Results } from '../../../src/render/formats.ts'
import type { Draw } from './viewers.tsx'

// The renderer leaves Markdown to its host. As in Teams, it holds no HTML and no images.
const markdown = new MarkdownIt({ html: false }).disable('image')
AdaptiveCard.onProcessMarkdown = (text, result) => {
  result.outputHtml = markdown.render(text)
  result.didProcess = true
}

// The package says that it has no side effects, so a bundler drops the module that would register its tables.
GlobalRegistry.defaultElements.register('Table', Table, Versions.v1_5)

const fontSizes = { small: 12, default: 14, medium: 16, large: 18, extraLarge: 24 }
const colour = (name: string, subtle = name): object => ({ default: `var(--${name})`, subtle: `var(--${subtle})` })
const foregroundColors = {
  default: colour('ink', 'soft'),
  accent: colour('accent'),
  good: colour('good'),
  warning: colour('literal'),
  attention: colour('alarm'),
}

/** The colours are the playground's variables, so the card follows its theme. */
const HOST_CONFIG = new HostConfig({
  fontTypes: {
    default: { fontFamily: 'a2ui-sans, system-ui, sans-serif', fontSizes },
    monospace: { fontFamily: 'a2ui-mono, monospace', fontSizes },
  },
  spacing: { small: 4, default: 8, medium: 16, large: 20, extraLarge: 24, padding: 14 },
  separator: { lineThickness: 1, lineColor: 'var(--line)' },
  supportsInteractivity: true,
  actions: { maxActions: 6, actionAlignment: 'left', actionsOrientation: 'horizontal', buttonSpacing: 8 },
  containerStyles: {
    default: { backgroundColor: 'var(--panel)', borderColor: 'var(--line)', foregroundColors },
    emphasis: { backgroundColor: 'var(--shade)', borderColor: 'var(--line)', foregroundColors },
  },
})

export const draw: Draw<Results['teams']> = (host, message) => {
  const card = new AdaptiveCard()
  card.hostConfig = HOST_CONFIG
  card.parse(message.card)
  host.replaceChildren(card.render() ?? '')
}
