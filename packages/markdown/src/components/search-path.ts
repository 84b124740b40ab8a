import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { MarkdownError } from '../errors.ts';
import { isConstruct } from '../names.ts';
import { parse } from '../parse/parse.ts';
import { elementsOf } from '../program.ts';
import { BUILT_IN } from './built-in.ts';
import type { Component } from './component.ts';
import { documentComponent } from './document.ts';

const COMPONENT_NAME = /^[A-Z]\w*(\.[A-Z]\w*)*$/;

/**
 * Maps component names to their files: `Session/Message/Tool.md` is `<Session.Message.Tool>`. The first folder that
 * has a name wins. A file whose name is not capitalized is not a component.
 *
 * @example
 * findComponents(['src/components', defaults]).get('Summary'); // 'src/components/Summary.md'
 */
export function findComponents(
  folders: readonly string[],
  extensions = ['md', 'tsx', 'ts', 'jsx', 'js'],
): Map<string, string> {
  const files = new Map<string, string>();
  for (const folder of folders.toReversed()) {
    const here = new Map<string, string>();
    const patterns = extensions.map((extension) => `**/*.${extension}`);
    for (const path of globSync(patterns, { cwd: folder, ignore: '**/node_modules' }).sort()) {
      const name = path.slice(0, -extname(path).length).replaceAll('/', '.');
      const file = join(folder, path);
      if (!COMPONENT_NAME.test(name) || name === 'README') continue;
      const builtIn = isConstruct(name) || Object.hasOwn(BUILT_IN, name) || name.startsWith('Agent.');
      const rival = builtIn ? 'the language' : here.get(name);
      if (rival) throw new MarkdownError('component', `<${name}> is already defined by ${rival}. Rename it.`, { file });
      here.set(name, file);
      files.set(name, file);
    }
  }
  return files;
}

/**
 * Reads and parses the Markdown components on a search path: all of them, or `names` and those that they use.
 *
 * @example
 * await run('<Summary />', { components: loadComponents(['src/components']) });
 */
export function loadComponents(folders: readonly string[], names?: readonly string[]): Record<string, Component> {
  const files = findComponents(folders, ['md']);
  const wanted = new Set(names ?? files.keys());
  const components: Record<string, Component> = {};
  for (const name of wanted) {
    const file = files.get(name);
    if (!file) continue;
    const program = parse(readFileSync(file, 'utf8'), file);
    components[name] = documentComponent(program);
    for (const element of elementsOf(program.body)) wanted.add(element.name);
  }
  return components;
}
