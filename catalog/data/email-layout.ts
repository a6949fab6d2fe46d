/** The attributes of a table that only lays out an email. Outlook for Windows takes them from nowhere else. */
export const EMAIL_LAYOUT = { role: 'presentation', width: '100%', cellpadding: '0', cellspacing: '0' } as const

/** A message is also read on phones, which have less than the width that was asked for. */
export const roomInMail = (width: number): number => Math.min(width, Math.max(width * 0.75, 328))
