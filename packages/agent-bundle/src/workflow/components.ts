import { createRequire } from 'node:module';
import { type Component, documentComponent, type MarkdownError, type Program } from '@agent-bundle/markdown';
import { codeModule, reachedBy, readLibrary } from '@agent-bundle/markdown/compile';
import { diagnosticCodes, formatDiagnostic } from '../compiler/diagnostics.ts';

/** The components on a search path that a document reaches. Those written in code are bundled first. */
export async function projectComponents(
  program: Program,
  root: string,
  folders: string[],
): Promise<Record<string, Component>> {
  const errors: MarkdownError[] = [];
  const library = readLibrary(root, folders, (error) => errors.push(error));
  const reached = reachedBy(program, library);
  const unreached = [...library.files].filter(([name]) => !reached.has(name)).map(([, file]) => file);
  const error = errors.find(({ file = '' }) => !unreached.includes(file));
  if (error) throw error;

  const components: Record<string, Component> = {};
  const code = new Map<string, string>();
  for (const [name, file] of library.files) {
    const document = library.signatures[name]!.program;
    if (document) components[name] = documentComponent(document);
    else if (reached.has(name)) code.set(name, file);
  }
  return { ...components, ...(code.size > 0 && (await loadCode(root, code))) };
}

async function loadCode(root: string, files: Map<string, string>): Promise<Record<string, Component>> {
  const { openBundler } = await import('../compiler/bundle/bundler.ts');
  const bundler = openBundler(root, 'development');
  try {
    const { compiled, problems } = await bundler.bundle(codeModule(files));
    const messages = problems.map((problem) =>
      formatDiagnostic({ code: diagnosticCodes['compile-failed'], ...problem }),
    );
    if (!compiled) throw new Error(messages.join('\n\n'));
    return (createRequire(import.meta.url)(bundler.path) as { components: Record<string, Component> }).components;
  } finally {
    await bundler.close();
  }
}
