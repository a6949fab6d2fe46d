import type { ActionsBlockElement, ContextBlockElement, InputBlockElement, PlainTextOption } from '@slack/types'
import type { VNode } from 'preact'
import { useId } from 'preact/hooks'

type Known = ActionsBlockElement | ContextBlockElement | InputBlockElement
type Option = Pick<PlainTextOption, 'value'> & { text: { text: string } }

interface Choice {
  options?: Option[]
  option_groups?: { options: Option[] }[]
  initial_option?: Option
  initial_options?: Option[]
}

/** A catalog's own Slack form may hold any block or element. */
export const Undrawn = ({ part }: { part: { type: string } }): VNode => (
  <small class="slack-box">
    This likeness does not draw <code>{part.type}</code>. See the JSON.
  </small>
)

function optionsOf(choice: Choice): { words: string; isChosen: boolean }[] {
  const chosen = choice.initial_options ?? [choice.initial_option]
  return (choice.options ?? choice.option_groups?.flatMap(({ options }) => options) ?? []).map(({ text, value }) => ({
    words: text.text,
    isChosen: chosen.some((option) => option?.value === value),
  }))
}

export function Element({ element: given, label }: { element: { type: string }; label?: string }): VNode {
  const element = given as Known
  const name = useId()
  switch (element.type) {
    case 'plain_text':
    case 'mrkdwn':
      return <span>{element.text}</span>
    case 'image':
      return <img src={'image_url' in element ? element.image_url : undefined} alt={element.alt_text} />
    case 'button':
      return (
        <span class="slack-button" data-style={element.style}>
          {element.text.text}
          {element.url && ' ↗'}
        </span>
      )
    case 'plain_text_input': {
      const props = { 'aria-label': label, defaultValue: element.initial_value, placeholder: element.placeholder?.text }
      return element.multiline ? <textarea rows={3} {...props} /> : <input type="text" {...props} />
    }
    case 'datepicker':
      return <input type="date" aria-label={label} defaultValue={element.initial_date} />
    case 'timepicker':
      return <input type="time" aria-label={label} defaultValue={element.initial_time} />
    case 'checkboxes':
    case 'radio_buttons':
      return (
        <>
          {optionsOf(element).map(({ words, isChosen }) => (
            <label>
              <input
                type={element.type === 'checkboxes' ? 'checkbox' : 'radio'}
                name={name}
                defaultChecked={isChosen}
              />
              {words}
            </label>
          ))}
        </>
      )
    case 'static_select':
    case 'multi_static_select':
      return (
        <select aria-label={label} multiple={element.type === 'multi_static_select'}>
          {element.type === 'static_select' && <option hidden>Select an item</option>}
          {optionsOf(element).map(({ words, isChosen }) => (
            <option selected={isChosen}>{words}</option>
          ))}
        </select>
      )
    default:
      return <Undrawn part={element} />
  }
}
