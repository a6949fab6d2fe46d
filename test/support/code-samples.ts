/** For each language: a sample, and some of its pieces with the tone that each must have. */
export const CODE_SAMPLES: Record<string, [source: string, tones: Record<string, string>]> = {
  bash: [
    '#!/bin/sh\n# fetch\nexport URL=https://example.com/a#top\nif [ -f run.sh ]; then\n  curl -s "$URL/x" | grep \'ok\'\nfi',
    { '# fetch': 'comment', fi: 'keyword', "'ok'": 'string' },
  ],
  console: ["$ git status --short\nfatal: it isn't a repository\n$ echo 'hi'", { git: 'name', "'hi'": 'string' }],
  c: [
    '#include <stdio.h>\nint main(void) {\n\tprintf("%d\\n", 42); /* done */\n\treturn 0;\n}',
    { return: 'keyword', 42: 'constant', '/* done */': 'comment' },
  ],
  'c++': ['template <class T>\nauto twice(T x) { return x * 2; } // any', { template: 'keyword', '// any': 'comment' }],
  'c#': ['public class A {\n  string Name => "a";\n}', { 'public class': 'keyword', '"a"': 'string' }],
  css: ['/* card */\n.card > a:hover { color: #fff; margin: 0 4px; content: "x" }', { color: 'name', '"x"': 'string' }],
  dart: ["final name = 'a';", { final: 'keyword', "'a'": 'string' }],
  diff: ['--- a/x\n+++ b/x\n@@ -1,2 +1,2 @@\n same - line\n-old\n+new', { '-old': 'deleted', '+new': 'string' }],
  dockerfile: [
    'FROM node:22 AS build\n# deps\nRUN npm ci\nCMD ["node", "a.js"]',
    { FROM: 'keyword', '# deps': 'comment' },
  ],
  go: ['func main() {\n\tfmt.Println("hi", 3)\n}', { func: 'keyword', Println: 'name', '"hi"': 'string' }],
  html: [
    '<!-- a -->\n<p class="x">It\'s <b>so</b></p>\n<style> p { top: 0 }</style>\n<script>a = 1; const b = 2</script>',
    { class: 'name', const: 'keyword', 2: 'constant' },
  ],
  ini: ['; db\n[main]\nhost=local', { '; db': 'comment', host: 'name' }],
  java: ['@Override\npublic String name() { return "a"; }', { return: 'keyword', '"a"': 'string' }],
  jsx: [
    'export const Hi = ({ name }) => <p title="x">It\'s {name.trim()}</p> // greets',
    { 'export const': 'keyword', trim: 'name', '// greets': 'comment' },
  ],
  json: [
    '{\n  "id": 7, // key\n  "tags": ["a", null], ...\n}',
    { '"id"': 'name', 7: 'constant', '"a"': 'string', '// key': 'comment' },
  ],
  kotlin: ['fun add(a: Int) = a + 1', { fun: 'keyword', 1: 'constant' }],
  lua: ['local a = "x" -- one', { local: 'keyword', '-- one': 'comment' }],
  md: ['# Title\n\n- a `b` **c** [d](e)', { '# Title': 'keyword', '`b`': 'string' }],
  php: [
    '<?php\nforeach ($rows as $row) { echo "x"; } # all',
    { foreach: 'keyword', $rows: 'name', '# all': 'comment' },
  ],
  powershell: ['if ($a) { Write-Host "x" } # say', { if: 'keyword', '# say': 'comment' }],
  python: [
    '@cache\ndef area(r: float) -> float:\n    """Of a circle."""\n\n    return math.pi * r ** 2 if r else None  # m²',
    { def: 'keyword', area: 'name', '"""Of a circle."""': 'string' },
  ],
  r: ['x <- mean(c(1, 2)) # avg', { 1: 'constant', '# avg': 'comment' }],
  ruby: ['def hi(name)\n  puts "a" if name == :b\nend', { def: 'keyword', ':b': 'constant' }],
  rust: [
    'fn first<\'a>(s: &\'a str) -> u8 { println!("x"); 1 } // one',
    { fn: 'keyword', '"x"': 'string', '// one': 'comment' },
  ],
  scala: ['val a = "x"', { val: 'keyword', '"x"': 'string' }],
  sql: [
    "SELECT id, name, status, count(*) FROM users u WHERE role = 'admin' LIMIT 5; -- few",
    { SELECT: 'keyword', "'admin'": 'string', '-- few': 'comment' },
  ],
  swift: ['let name = "a" // who', { let: 'keyword', '// who': 'comment' }],
  toml: ['[package]\nname = "a" # ours', { name: 'name', '"a"': 'string' }],
  ts: [
    'interface User { id: number }\nconst a = <User>load(`/u/${id}`, /x+/)',
    { interface: 'keyword', number: 'constant', load: 'name' },
  ],
  tsx: ['const A = (p: Props) => <b id="x">{p.n}</b>', { Props: 'constant', '"x"': 'string' }],
  xml: ['<?xml version="1.0"?>\n<link rel="a">b</link>', { rel: 'name', '"a"': 'string' }],
  yaml: [
    '# app\nname: it\'s ours\nports:\n  - "80:80"\nlive: true',
    { name: 'name', '"80:80"': 'string', '# app': 'comment' },
  ],
}
