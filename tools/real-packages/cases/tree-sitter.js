import { createRequire } from 'node:module';
import { Language, Parser } from 'web-tree-sitter';

export default async () => {
  await Parser.init();
  const grammar = await Language.load(createRequire(import.meta.url).resolve('tree-sitter-bash/tree-sitter-bash.wasm'));
  return new Parser().setLanguage(grammar).parse('ls | wc').rootNode.toString();
};
