// npm run bench [-- SECTION…]
import { availableParallelism, cpus } from 'node:os'
import { growth } from './growth.ts'
import { load } from './load.ts'
import { memory } from './memory.ts'
import { regression } from './regression.ts'
import { speed } from './speed.ts'
import { start } from './start.ts'

const SECTIONS = { speed, regression, load, start, growth, memory }
const asked = process.argv.slice(2)
const unknown = asked.find((name) => !(name in SECTIONS))
if (unknown) throw new Error(`There is no section "${unknown}". Use: ${Object.keys(SECTIONS).join(', ')}.`)

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`)
for (const name of asked.length ? asked : Object.keys(SECTIONS)) await SECTIONS[name]()
