// How a list of hosts, such as `imageHosts`, is read.

export const bareHost = (host: string): string => host.replace(/^\[|\]$|\.$/g, '').toLowerCase()

/** Whether an entry is the very host of a URL, with or without its port. */
export const namesHost = (entry: string, url: URL): boolean =>
  bareHost(entry) === bareHost(url.hostname) || entry.toLowerCase() === url.host

/** Whether an entry lets a URL in, by its name or as `*` or `*.example.com`. */
export const listsHost = (entry: string, url: URL): boolean =>
  namesHost(entry, url) ||
  entry === '*' ||
  (entry.startsWith('*.') && bareHost(url.hostname).endsWith(bareHost(entry.slice(1))))
