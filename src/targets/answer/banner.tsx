import type { VNode } from 'preact'
import type { Theme } from '../../view/theme.ts'
import { isRightToLeft } from '../../words/languages.ts'

export interface BannerProps {
  tone: 'info' | 'success' | 'warning' | 'danger'
  title: string
  lines: string[]
}

const MARKS = {
  info: 'M12 11v5M12 8v.01',
  success: 'm8 12.5 2.8 2.8L16 9.5',
  warning: 'M12 7v5l3 2',
  danger: 'M12 7.5V13M12 16.5v.01',
}

/** It is a surface, to have the theme's colours. `lang` is that of our words, which may lack the card's. */
export const Banner = ({ tone, title, lines, theme, lang }: BannerProps & { theme: Theme; lang: string }): VNode => (
  <header
    class="a2ui-surface"
    data-a2ui-theme={theme.darkTokens ? 'auto' : theme.name}
    lang={lang}
    dir={isRightToLeft(lang) ? 'rtl' : 'ltr'}
  >
    {theme.logo && (
      <img
        class="a2ui-answer-logo"
        src={theme.logo.url}
        alt={theme.logo.alt}
        style={{ height: `${theme.logo.height ?? 32}px` }}
      />
    )}
    <div class={`a2ui-answer-banner a2ui-answer-${tone}`} role={tone === 'danger' ? 'alert' : 'status'}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="9.5" />
        <path d={MARKS[tone]} />
      </svg>
      <div>
        <h1>{title}</h1>
        {lines.map((line) => (
          <p>{line}</p>
        ))}
      </div>
    </div>
  </header>
)

/** A phone zooms in on a field whose text is smaller than 16 px. */
export const ANSWER_CSS = `
html main.a2ui-page{padding-top:min(6vh,48px)}
.a2ui-page .a2ui-answer-banner{display:flex;gap:12px;padding:14px 16px;border-radius:var(--a2ui-radius);background:var(--ground);font-size:14px;line-height:20px}
.a2ui-answer-banner svg{flex:none;width:22px;height:22px;fill:none;stroke:var(--ink);stroke-width:1.8;stroke-linecap:round;stroke-linejoin:round}
.a2ui-page .a2ui-answer-banner h1{margin-bottom:2px;font-size:16px;line-height:22px;font-weight:600;color:var(--ink)}
.a2ui-answer-banner>div{min-width:0}
.a2ui-answer-info{--ink:var(--a2ui-accent);--ground:var(--a2ui-tint)}
.a2ui-answer-success{--ink:var(--a2ui-success);--ground:var(--a2ui-success-tint)}
.a2ui-answer-warning{--ink:var(--a2ui-warning);--ground:var(--a2ui-warning-tint)}
.a2ui-answer-danger{--ink:var(--a2ui-danger);--ground:var(--a2ui-danger-tint)}
.a2ui-page .a2ui-answer-logo{align-self:flex-start;width:auto;max-width:100%;margin-bottom:16px;object-fit:contain}
.a2ui-answer{margin:0}
.a2ui-answer-default{position:absolute;width:1px;height:1px;padding:0;border:0;opacity:0;pointer-events:none}
@media (pointer:coarse){.a2ui-answer .a2ui-surface :is(input,textarea,select){font-size:16px!important}}`
