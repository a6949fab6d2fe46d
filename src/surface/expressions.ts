import { ExpressionParser } from '@a2ui/web_core/expressions'

const parser = new ExpressionParser()

/** The texts, bindings and calls of a template, in their order. Throws if an expression cannot be read. */
export const parseTemplate = (template: string): unknown[] => parser.parse(template)
