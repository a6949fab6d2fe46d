import { readFileSync } from 'node:fs'
import { mount } from 'a2ui-ssr/client'
import { extractText } from 'unpdf'
import { expect, onTestFinished, test, vi } from 'vitest'
