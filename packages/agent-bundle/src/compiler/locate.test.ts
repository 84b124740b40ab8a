import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@rstest/core';
import { createScratch } from '../scratch.ts';
import { lineOfCause } from './locate.ts';

const scratch = createScratch();
afterAll(scratch.remove);

const lines = [
  `import { config, timeout } from './other.ts';`,
  `// config: { timeout: 1 }`,
  `export const config = {`,
  `  url: 'https://example.invalid', timeout: -1,`,
  `  tools: [`,
  `    'shel',`,
  `  ],`,
  `  'on-error': 1,`,
  `};`,
  `export default () => null;`,
];

test.each([
  ['config.timeout is -1.', 4],
  ['config.tools.0 is "shel".', 6],
  ['config has no option "on-error".', 8],
  ['config.description is missing.', 3],
  ['Codex has no notification event.', 10],
])('%s is on line %d, however lines end', (cause, line) => {
  for (const end of ['\n', '\r\n']) {
    const file = join(scratch.path, 'route.ts');
    writeFileSync(file, `\uFEFF${lines.join(end)}`);
    expect(lineOfCause(file, cause)).toBe(line);
  }
});
