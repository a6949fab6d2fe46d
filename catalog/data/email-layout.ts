/** The attributes of a table that only lays out an email. Outlook for Windows takes them from nowhere else. */
export const EMAIL_LAYOUT = { role: 'presentation', width: '100%', cellpadding: '0', cellspacing: '0' } as const
