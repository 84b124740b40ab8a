import type { Admission } from '../components/component.ts';
import { METHOD_NAMES } from '../interpret/methods.ts';
import { admittedForms } from '../preflight/admission.ts';
import { SHAPES } from '../preflight/shapes.ts';

const EXAMPLE = `<Glob include="src/**/*.ts" as="paths" />
<Each in={paths} let="path">
<File path={path} as="text" />
<If condition={text.includes("TODO")}>- {path}</If>
</Each>`;

const TAUGHT = ['Let', 'If', 'Switch', 'Each', 'Loop', 'PrintErrors'] as const;

/** Teaches an agent exactly what is admitted. What a host may cut from a long description comes last. */
export function describeQuery({ components, allow }: Admission): string {
  const usagesOf = (name: string): string[] =>
    admittedForms(name, components[name]!, allow).map(({ usage }) =>
      usage.startsWith('<') ? usage : `<${name} /> ${usage}`.trim(),
    );
  const readsFiles = ['File', 'Glob'].every((name) =>
    admittedForms(name, components[name]!, allow).includes(components[name]!.forms.empty!),
  );
  return [
    'Answers a question about your worktree in one call instead of many. Send Markdown with the tags below, and get what it renders. Paths start at the worktree root; .git, ignored files and secrets are withheld. A mistake is refused before anything runs, with line and column.',
    ...(readsFiles ? [`Example:\n${EXAMPLE}`] : []),
    `Components (as="name" binds the result instead of rendering it):\n${Object.keys(components).flatMap(usagesOf).join('\n')}`,
    `Constructs:\n${TAUGHT.map((name) => SHAPES[name].usage).join('\n')}`,
    `{…} holds JavaScript without assignment, globals, regular expressions or tags. Methods: ${METHOD_NAMES.join(' ')}.`,
  ].join('\n\n');
}
