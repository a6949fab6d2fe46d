// npm run bench [-- SECTION…]
import { availableParallelism, cpus } from 'node:os'
import { speed } from './speed.ts'

const SECTIONS = { speed }
const asked = process.argv.slice(2)
const unknown = asked.find((name) => !(name in SECTIONS))
if (unknown) throw new Error(`There is no section "${unknown}". Use: ${Object.keys(SECTIONS).join(', ')}.`)

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`)
for (const name of asked.length ? asked : Object.keys(SECTIONS)) await SECTIONS[name]()
