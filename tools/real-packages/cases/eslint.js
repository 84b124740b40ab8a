import { writeFileSync } from 'node:fs';
import { ESLint } from 'eslint';

export default async () => {
  writeFileSync('eslint.config.mjs', "export default [{ rules: { 'no-var': 2 } }];");
  const eslint = new ESLint();
  return (await eslint.loadFormatter('json')).format((await eslint.lintText('var a;')).map(({ messages }) => messages));
};
