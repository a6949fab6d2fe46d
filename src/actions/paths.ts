/** One spelling for each path, which ends in a slash so that a prefix is an ancestor. */
export const canonical = (path: string): string => `/${path}/`.replace(/\/+/g, '/')

/** Whether one of two canonical paths is the other, or lies inside it. */
export const overlap = (one: string, other: string): boolean => one.startsWith(other) || other.startsWith(one)
