import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { hostNames } from '@agent-bundle/hosts';
import { nearestExisting, printable, problem, removePath } from '@agent-bundle/runtime/platform';
import { InvalidArgumentError } from 'commander';
import { type BuildResult, validate } from '../compiler/build.ts';
import { suggest } from '../compiler/diagnostics.ts';
import { locate } from '../import/locate.ts';
import { type Imported, importedProject } from '../import/project.ts';
import { packageFiles } from '../init/starter.ts';
import { createScratch } from '../scratch.ts';
import { isWithin } from '../within.ts';
import { writeFiles } from '../write-files.ts';
import { printFailure, reportData, reportText } from './build.ts';
import { finishProject } from './init.ts';
import { indent, type Options, print } from './output.ts';

const usualTargets = ['claude', 'codex', 'gemini'];

export async function importCommand(
  source: string,
  listedAs: string | undefined,
  folder: string | undefined,
  options: Options & { install: boolean; host?: string[] },
): Promise<void> {
  if (!folder) throw new InvalidArgumentError("missing required argument 'dir'");
  const root = resolve(options.root, folder);
  const targets = [...new Set(options.host ?? usualTargets)];
  const unknown = targets.find((target) => !hostNames.some((name) => name === target));
  if (unknown) throw new InvalidArgumentError(`"${unknown}" is not a host. ${suggest(unknown, hostNames)}`);
  requireEmpty(root);
  const { name, about, files, notes } = read(source, listedAs, options.root, root, targets);

  const undo = undoer(root);
  let result: BuildResult | undefined;
  try {
    writeFiles(root, { ...packageFiles(about), ...files });
    result = await validate(root);
  } finally {
    if (!result?.ok) undo();
  }
  if (!result.ok) return printFailure(options, result.diagnostics);

  const report = result;
  const changes = notes.map(({ part, reason }) => `${part}: ${reason}`).join('\n');
  print(options, { ...reportData(report), root, notes }, () => [
    reportText(report),
    ...(changes ? [`\nThe import changed or left out:\n${indent(printable(changes))}`] : []),
    printable(`\nImported ${name} into ${root}.`),
  ]);
  finishProject(root, 'run build', options);
}

function read(source: string, name: string | undefined, cwd: string, root: string, targets: string[]): Imported {
  const scratch = createScratch();
  try {
    const located = locate(source, name, cwd, scratch.path);
    if (isWithin(located.folder, realpathSync.native(nearestExisting(root))))
      throw problem(
        'file-unusable',
        `${root} is inside the plugin, which an import never changes.`,
        'Name a folder beside it.',
      );
    return importedProject(located, targets);
  } finally {
    scratch.remove();
  }
}

function requireEmpty(root: string): void {
  const [fix, existing] = ['Nothing was written. Name a new folder.', nearestExisting(root)];
  if (!statSync(existing).isDirectory())
    throw problem('file-unusable', `${existing} is a file, and the project needs a folder there.`, fix);
  if (existing === root && contentsOf(root).length > 0) throw problem('file-unusable', `${root} is not empty.`, fix);
}

/** A new repository counts as empty. */
function contentsOf(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => (name === '.git' || name === '.DS_Store' ? [] : join(folder, name)));
}

/** Gives the function that removes all that is made for the project from now on, its parent folders too. */
function undoer(root: string): () => void {
  const wasThere = existsSync(root);
  let first = root;
  while (!existsSync(dirname(first))) first = dirname(first);
  return () => {
    for (const path of wasThere ? contentsOf(root) : [first]) removePath(path);
  };
}
