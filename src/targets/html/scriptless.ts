import { linkButtons } from '../controls/links.ts'
import type { PageNeeds } from '../needs.ts'

/** The job for a page that runs no script, where a control could only seem to work. Its links do work. */
export async function withoutScript(job: PageNeeds): Promise<PageNeeds> {
  // Copies, since a snapshot draws its pictures and its JSON from the same drawings.
  const cards = job.cards.map((card) => ({ ...card }))
  await linkButtons({ ...job, cards })
  return { ...job, cards: cards.map((card) => ({ ...card, readOnly: true, scriptless: true })) }
}

/** A field that is off cannot be scrolled by key, so it grows. A summary looks like the trigger that it holds. */
export const SCRIPTLESS_CSS =
  '.a2ui-page .a2ui-read-only textarea.a2ui-input{field-sizing:content;height:auto;max-height:none;resize:none}' +
  '.a2ui-page summary span.a2ui-button{box-sizing:border-box;min-height:40px}' +
  '.a2ui-page summary.a2ui-modal-trigger::-webkit-details-marker{display:none}' +
  '.a2ui-page summary+dialog>div{padding-inline-end:var(--a2ui-padding)}'
