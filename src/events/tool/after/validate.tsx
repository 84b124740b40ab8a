import { execFile } from 'node:child_process';
import { Agent, agent, type EventProps } from '@agent-bundle/runtime';
import { compilerOf, projectOf } from '../../../projects.ts';

export const config = { tools: ['edit'], timeout: 60 } as const;

export default function Validate({ event }: EventProps<'tool/after', typeof config>) {
  if (event.tool.ok === false) return null;
  const roots = new Set(event.tool.files.flatMap(({ path }) => projectOf(path) ?? []));
  return [...roots].map((root) => <Mistakes key={root} root={root} />);
}

async function Mistakes({ root }: { root: string }) {
  const compiler = compilerOf(root);
  if (!compiler) return null;
  const { signal } = await agent();
  const diagnostics = await new Promise<string | undefined>((resolve) => {
    execFile(
      process.execPath,
      [compiler, 'validate'],
      { cwd: root, signal, windowsHide: true },
      (error, _stdout, stderr) => resolve(error ? stderr || error.message : undefined),
    );
  });
  return diagnostics ? (
    <Agent.Context>{`After this edit, the plugin in ${root} does not build.\n\n${diagnostics}`}</Agent.Context>
  ) : null;
}
