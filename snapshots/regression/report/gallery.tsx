import type { VNode } from 'preact'
import type { Catalog } from '../../../src/define/catalog.ts'
import { renderWith } from '../../../src/render/renderer.ts'
import type { ResolvedConfig } from '../../../src/settings/config.ts'
import { dataUri } from '../../../src/shared/base64.ts'
import { A2uiError, clip } from '../../../src/shared/diagnostics.ts'
import { fixedThemes } from '../../../src/view/auto-theme.ts'
import { withCode } from '../../../src/view/with-code.tsx'
import { count } from '../../diff/words.ts'
import { type Story, storiesOf } from '../stories.ts'
import { Keys } from './keys.tsx'
import { standalonePage } from './shell.tsx'

const WIDTH = 320

type Shown = Story & { open?: string[] }

/** A component that opens, such as a Modal, is shown closed once and then open, since its content is what differs. */
function statesOf(story: Story, { components }: Catalog): Shown[] {
  const layout = components.get(story.component)?.component?.layout
  if (typeof layout !== 'object' || !layout.opens) return [story]
  const opened = { ...story, open: ['root'] }
  return story.name === 'default' ? [story, { ...opened, name: 'open' }] : [opened]
}

async function figureOf(
  config: ResolvedConfig,
  { component, name, components, messages, open }: Shown,
): Promise<VNode> {
  const pictures: VNode[] = []
  const problems = new Set<string>()
  for (const theme of fixedThemes(config.themes).keys()) {
    try {
      const { png, warnings } = await renderWith(config)('png', messages, { theme, width: WIDTH, open })
      pictures.push(
        <img data-theme={theme} src={dataUri('image/png', png)} width={WIDTH} alt={`${component}, ${name}`} />,
      )
      for (const { code, message } of warnings) if (code !== 'empty_surface') problems.add(message)
    } catch (error) {
      if (!(error instanceof A2uiError)) throw error
      problems.add(error.message)
    }
  }
  const source = JSON.stringify(components, (_, value) => (typeof value === 'string' ? clip(value, 160) : value), 1)
  return (
    <figure class="story" data-name={`${component} ${name}`}>
      <div class="story-picture">{pictures}</div>
      {[...problems].map((problem) => (
        <p class="note">{problem}</p>
      ))}
      <figcaption>
        <details>
          <summary>{name}</summary>
          <pre>{source}</pre>
        </details>
      </figcaption>
    </figure>
  )
}

/** A page of a catalog's stories, in every theme. */
export async function toGallery(config: ResolvedConfig, catalog: Catalog): Promise<string> {
  const stories = storiesOf(catalog).flatMap((story) => statesOf(story, catalog))
  const themes = [...fixedThemes(config.themes).keys()]
  const figures = new Map(
    [...catalog.components.keys()].sort(new Intl.Collator('en').compare).map((name) => [name, [] as VNode[]]),
  )
  for (const story of stories) figures.get(story.component)?.push(await figureOf(config, story))
  const chosen = themes.map((theme) => `body:has([value="${theme}"]:checked) [data-theme="${theme}"]`)
  return standalonePage(
    config.platform,
    'gallery',
    `The ${catalog.name} catalog`,
    <div class="app">
      <style dangerouslySetInnerHTML={{ __html: `${chosen.join()}{display:block}` }} />
      <header class="bar">
        <h1>
          {catalog.name} <span>{`${count(figures.size, 'component')}, ${count(stories.length, 'picture')}`}</span>
        </h1>
        <div class="segments" role="radiogroup" aria-label="Theme">
          {themes.map((theme, index) => (
            <label>
              <input type="radio" name="theme" value={theme} checked={!index} />
              {theme}
            </label>
          ))}
        </div>
      </header>
      <div class="side">
        <search>
          <input type="search" aria-label="Search by component or story" placeholder="Search by component or story" />
          <a class="back" href="#top">
            Index
          </a>
        </search>
        <p class="soft found" role="status" />
        <nav class="list" aria-label="Components">
          {[...figures].map(([name, { length }]) => (
            <a class="item" href={`#${name}`}>
              <span class="item-name">{name}</span>
              <small>{length}</small>
            </a>
          ))}
        </nav>
        <footer class="extras">
          <Keys meanings={{ component: 'JK', search: '/' }} />
        </footer>
      </div>
      <main class="detail">
        {[...figures].map(([name, list]) => (
          <section id={name} class="component">
            <h2>{name}</h2>
            <p class="soft">{withCode(catalog.components.get(name)?.description ?? '')}</p>
            <div class="stories">{list}</div>
          </section>
        ))}
      </main>
    </div>,
  )
}
