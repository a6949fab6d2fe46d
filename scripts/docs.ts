// `npm run docs`: brings the manual's generated tables up to date.
import { readFileSync, writeFileSync } from 'node:fs'
import { PAGES, withTables } from './doc-tables.ts'

for (const page of Object.keys(PAGES)) writeFileSync(page, withTables(page, readFileSync(page, 'utf8')))
