// Every TypeScript sample is a whole file that starts with its path, and the samples of one page are one project.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { validate } from 'agent-bundle';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { globSync } from 'tinyglobby';

interface Sample {
  path: string | undefined;
  code: string;
  /** The line of its opening fence. */
  line: number;
}

const repository = join(import.meta.dirname, '../..');
const scratch = join(import.meta.dirname, '.agent-bundle');
const pages = globSync(['README.md', 'docs/*.md', 'src/skills/*/*.md'], { cwd: repository }).sort();

const scaffold = {
  'package.json': '{ "version": "0.0.0", "type": "module" }',
  'tsconfig.json': '{ "extends": "agent-bundle/tsconfig.json", "include": ["**/*", ".agent-bundle/*"], "exclude": [] }',
  'agent-bundle.config.ts':
    "export default { plugin: { name: 'docs', description: 'Samples.' }, targets: ['claude'] };",
};

type Node = ReturnType<typeof fromMarkdown> | ReturnType<typeof fromMarkdown>['children'][number];

function samplesIn(node: Node): Sample[] {
  if ('children' in node) return node.children.flatMap(samplesIn);
  if (node.type !== 'code' || !/^(tsx?|typescript)$/.test(node.lang ?? '')) return [];
  return [
    {
      path: /^\/\/ (\w[\w./-]*\.tsx?)$/m.exec(node.value.split('\n')[0]!)?.[1],
      code: node.value,
      line: node.position!.start.line,
    },
  ];
}

/** A page that shows a file again starts another project, with that version in place of the first. Another config starts from nothing. */
function projectsOf(samples: Sample[]): Map<string, Sample>[] {
  const projects = [new Map<string, Sample>()];
  for (const sample of samples) {
    const carried = sample.path === 'agent-bundle.config.ts' ? [] : projects.at(-1);
    if (projects.at(-1)!.has(sample.path!)) projects.push(new Map(carried));
    projects.at(-1)!.set(sample.path!, sample);
  }
  return projects.filter(({ size }) => size > 0);
}

async function typeErrors(page: string, samples: Map<string, Sample>): Promise<string[]> {
  rmSync(scratch, { recursive: true, force: true });
  const files = [...Object.entries(scaffold), ...[...samples].map(([path, { code }]) => [path, code] as const)];
  for (const [path, code] of files) {
    mkdirSync(dirname(join(scratch, path)), { recursive: true });
    writeFileSync(join(scratch, path), code);
  }
  // For the types of the page's providers, services, state and settings.
  if ([...samples.keys()].some((path) => /^(src\/(providers|services|state)|agent-bundle\.config)/.test(path)))
    await validate(scratch);
  const { status, stdout, error } = spawnSync('tsc', ['--pretty', 'false'], { cwd: scratch, encoding: 'utf8' });
  if (error) throw error;
  const onPage = (place: string, path: string, line: string): string =>
    samples.has(path) ? `${page}:${samples.get(path)!.line + Number(line)}` : `${page}: ${place}`;
  return status === 0 ? [] : [stdout.trim().replace(/^(\S+)\((\d+),\d+\)/gm, onPage)];
}

const problems: string[] = [];
let count = 0;
for (const page of pages) {
  const samples = samplesIn(fromMarkdown(readFileSync(join(repository, page), 'utf8')));
  count += samples.length;
  for (const { line } of samples.filter(({ path }) => !path)) {
    problems.push(`${page}:${line}: A sample starts with its path, as in "// src/events/stop.tsx".`);
  }
  for (const project of projectsOf(samples.filter(({ path }) => path)))
    problems.push(...(await typeErrors(page, project)));
}
rmSync(scratch, { recursive: true, force: true });

console.log(problems.join('\n') || `${count} samples type-check.`);
process.exitCode = problems.length > 0 ? 1 : 0;
