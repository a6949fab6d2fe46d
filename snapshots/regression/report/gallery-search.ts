// The gallery's own script: its search and shortcuts. It runs in the browser.
import { count } from '../../diff/words.ts'
import { matches } from './search.ts'
import './shell.css'
import './gallery.css'

const all = (selector: string, within: ParentNode = document): HTMLElement[] => [
  ...within.querySelectorAll<HTMLElement>(selector),
]
const one = (selector: string, within?: ParentNode): HTMLElement => all(selector, within)[0] as HTMLElement

const search = one('[type=search]') as HTMLInputElement
const links = all('.item')
const components = all('.component').map((section, index) => ({ section, link: links[index] as HTMLElement }))

function filter(): void {
  const query = search.value.trim()
  let total = 0
  for (const { section, link } of components) {
    for (const story of all('.story', section)) story.hidden = !matches(story.dataset.name ?? '', query)
    const { length } = all('.story:not([hidden])', section)
    section.hidden = link.hidden = !length
    one('small', link).textContent = String(length)
    total += length
  }
  one('.app').classList.toggle('searching', query !== '')
  one('.found').textContent =
    query && (total ? `${count(total, 'picture')} found` : 'No component or story has that name.')
}

function markCurrent(): void {
  for (const { section, link } of components) link.ariaCurrent = String(section.matches(':target'))
}

function step(by: number): void {
  const shown = components.filter(({ link }) => !link.hidden)
  const next = shown[shown.findIndex(({ section }) => section.matches(':target')) + by]
  next?.link.scrollIntoView({ block: 'nearest' })
  next?.link.click()
}

const KEYS: Record<string, () => void> = { '/': () => search.focus(), j: () => step(1), k: () => step(-1) }

addEventListener('keydown', (event) => {
  if (event.target === search) {
    if (event.key === 'Enter') all('.item:not([hidden])')[0]?.click()
    return
  }
  const act = KEYS[event.key.toLowerCase()]
  if (!act || event.ctrlKey || event.metaKey || event.altKey) return
  event.preventDefault()
  act()
})
addEventListener('hashchange', markCurrent)
addEventListener('load', markCurrent)
search.addEventListener('input', filter)
one('.back').addEventListener('click', () => {
  search.value = ''
  filter()
})
