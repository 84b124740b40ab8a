import { writeFileSync } from 'node:fs';
import * as prettier from 'prettier';

export default async () => {
  writeFileSync('prettier.config.mjs', 'export default { semi: false, singleQuote: true };');
  return prettier.format('const a:number="b";', { ...(await prettier.resolveConfig('a.ts')), filepath: 'a.ts' });
};
