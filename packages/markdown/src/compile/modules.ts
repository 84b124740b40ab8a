import { posix } from 'node:path';
import type { Program } from '../program.ts';
import { type Library, namedBy, reachedBy } from './library.ts';
import { allowOf } from './route-rules.ts';

const INTERPRETER = "import * as markdown from '@agent-bundle/markdown/interpreter';";

/** A route's module: its program as data, and imports of only what that program reaches. */
export function routeModule(program: Program, library: Library, promptModule: string): string {
  const { imports, components } = link(program, library);
  const reached = reachedBy(program, library);
  const parts = [
    `components: ${components}`,
    `allow: ${JSON.stringify(allowOf(program))}`,
    (reached.has('File') || reached.has('Glob')) && 'files: markdown.callerFiles',
    reached.has('Prompt') && 'prompt: askModel',
    'returns' in program.meta && 'returned: markdown.returnedValue',
  ];
  return lines([
    ...imports,
    reached.has('Prompt') && `import { askModel } from ${JSON.stringify(promptModule)};`,
    `const program = ${asData(program)};`,
    'export const config = program.meta.config;',
    ...['inputSchema', 'argsSchema'].map(
      (key) => key in program.meta && `export const ${key} = markdown.toValidator(program.meta.${key});`,
    ),
    `export default markdown.markdownRoute(program, { ${parts.filter(Boolean).join(', ')} });`,
  ]);
}

/** A Markdown component's module. Its library is a function, so that components can use each other. */
export function componentModule(program: Program, library: Library): string {
  const { imports, components } = link(program, library);
  return lines([...imports, `export default markdown.documentComponent(${asData(program)}, () => (${components}));`]);
}

/** A module in the project's root whose `components` are these files of code. */
export function codeModule(files: ReadonlyMap<string, string>): string {
  const { imports, components } = linkNames([...files.keys()], files, '.');
  return lines([...imports, `export const components = ${components};`]);
}

interface Linked {
  imports: string[];
  components: string;
}

function link(program: Program, library: Library): Linked {
  return linkNames(namedBy(program, library), library.files, posix.dirname(program.file!));
}

function linkNames(names: string[], files: ReadonlyMap<string, string>, folder: string): Linked {
  const imports = [INTERPRETER];
  const entries = names.map((name, index) => {
    const key = JSON.stringify(name);
    const file = files.get(name);
    if (!file) return `${key}: ${name.startsWith('Agent.') ? `markdown.AGENT_ELEMENTS[${key}]` : `markdown.${name}`}`;
    imports.push(`import component${index} from ${JSON.stringify(`./${posix.relative(folder, file)}`)};`);
    return `${key}: ${file.endsWith('.md') ? `component${index}` : `markdown.moduleComponent(component${index})`}`;
  });
  return { imports, components: `{ ${entries.join(', ')} }` };
}

/** Through `JSON.parse`, so that no key is taken for anything but data. */
function asData(program: Program): string {
  return `JSON.parse(${JSON.stringify(JSON.stringify(program))})`;
}

function lines(parts: (string | false)[]): string {
  return `${parts.filter(Boolean).join('\n')}\n`;
}
