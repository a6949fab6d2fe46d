import type { InputBlockElement, KnownBlock, PlainTextOption } from '@slack/types'
import type { ChatChoice, ChatDate, ChatField, ChatInputElement } from '../../../define/chat.ts'
import type { Say } from '../../../words/say.ts'
import { inGroupsOf, LIMITS, plainText, shortened, type Warn } from './limits.ts'
import { paragraph, runsOf } from './rich-text.ts'
import type { Writer } from './text.ts'

interface Control {
  element: InputBlockElement
  hint?: string
}

// Slack's number input works only in a modal, so a message asks for a number in a text field.
function textField({ kind, value, placeholder }: ChatField, warn: Warn, say: Say): Control {
  return {
    element: {
      type: 'plain_text_input',
      ...((kind === 'long' || value.includes('\n')) && { multiline: true }),
      ...(value && { initial_value: value }),
      ...(placeholder && { placeholder: plainText(shortened(placeholder, LIMITS.placeholder, 'A placeholder', warn)) }),
    },
    hint: kind === 'number' ? say('A number') : undefined,
  }
}

function choiceElement({ options: given, multiple, filterable }: ChatChoice, warn: Warn): InputBlockElement {
  const most = LIMITS.menuOptions * LIMITS.optionGroups
  if (given.length > most) warn(`A choice shows only its first ${most} options, which is Slack's limit. Offer fewer.`)
  const options = given.slice(0, most).map(
    ({ label, value }): PlainTextOption => ({
      text: plainText(shortened(label || value, LIMITS.optionLabel, "An option's label", warn)),
      value,
    }),
  )
  const selected = options.filter((_, index) => given[index]?.selected)
  const one = selected[0] && { initial_option: selected[0] }
  const several = selected[0] && { initial_options: selected }
  if (options.length <= LIMITS.listedOptions && !filterable)
    return multiple ? { type: 'checkboxes', options, ...several } : { type: 'radio_buttons', options, ...one }
  const groups = inGroupsOf(LIMITS.menuOptions, options).map((group, index) => ({
    label: plainText(`${index * LIMITS.menuOptions + 1}–${index * LIMITS.menuOptions + group.length}`),
    options: group,
  }))
  const menu = groups.length > 1 ? { option_groups: groups } : { options }
  return multiple ? { type: 'multi_static_select', ...menu, ...several } : { type: 'static_select', ...menu, ...one }
}

/** A date with a time is two pickers. Slack's single one would show each reader another hour than the card's. */
function dateControls({ kind, date, time, min, max }: ChatDate, say: Say): Control[] {
  // Slack's pickers have no range, so it is a hint, and is checked when the answer is read.
  const hint =
    (min || max) && say(min && max ? 'From {min} until {max}' : min ? 'From {min}' : 'Until {max}', { min, max })
  const day: InputBlockElement = { type: 'datepicker', ...(date && { initial_date: date }) }
  const hour: InputBlockElement = { type: 'timepicker', ...(time && { initial_time: time }) }
  const first = { element: kind === 'time' ? hour : day, hint }
  return kind === 'datetime' ? [first, { element: hour }] : [first]
}

function controlsOf(input: ChatInputElement, warn: Warn, say: Say): Control[] {
  switch (input.type) {
    case 'field':
      return [textField(input, warn, say)]
    case 'date':
      return dateControls(input, say)
    case 'choice':
      return [{ element: choiceElement(input, warn) }]
    case 'checkbox': {
      const options = [
        { text: plainText(shortened(say('Yes'), LIMITS.optionLabel, "An option's label", warn)), value: 'true' },
      ]
      return [{ element: { type: 'checkboxes', options, ...(input.value && { initial_options: options }) } }]
    }
    case 'slider':
      return [
        {
          element: { type: 'plain_text_input', initial_value: input.value?.toString() },
          hint: say('A number from {min} to {max}', input),
        },
      ]
  }
}

export function inputBlocks(input: ChatInputElement, { warn, say, message }: Writer): KnownBlock[] {
  // A value that was cut would be sent back as if the person had written it.
  if (input.type === 'field' && input.value.length > LIMITS.text) {
    warn(`A field is shown as text, because its value is over Slack's ${LIMITS.text} characters. Shorten it.`)
    return [...paragraph(runsOf(input.label, { bold: true })), ...paragraph(runsOf(input.value))]
  }
  return controlsOf(input, warn, say).map(({ element, hint }, index) => {
    const id = index ? `${input.name}.time` : input.name
    return {
      type: 'input',
      // Slack carries what was typed over to an updated message whose block has the same id, and ignores the new value.
      block_id: `${id}:${message.id}`,
      label: plainText(index ? say('Time') : shortened(input.label, LIMITS.label, "An input's label", warn)),
      element: { ...element, action_id: id },
      ...(hint && { hint: plainText(shortened(hint, LIMITS.label, "An input's hint", warn)) }),
    }
  })
}
