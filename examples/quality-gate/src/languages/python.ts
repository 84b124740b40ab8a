import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '@agent-bundle/runtime/paths';
import {
  type Command,
  findInstalled,
  type Language,
  notInstalled,
  type Project,
  type Skip,
  textOf,
  upTo,
} from './language.ts';

const manifests = ['pyproject.toml', 'setup.py', 'setup.cfg', 'requirements.txt', 'Pipfile', 'pytest.ini'];
const toolLists = [...manifests, 'requirements-dev.txt', 'tox.ini', '.pre-commit-config.yaml'];
const ownFiles: Record<string, string[]> = {
  ruff: ['ruff.toml', '.ruff.toml'],
  mypy: ['mypy.ini', '.mypy.ini'],
  pyright: ['pyrightconfig.json'],
  pytest: ['conftest.py'],
};

/** A formatter that a project does not use would rewrite whole files, and a checker would find old faults in them. */
function uses({ folder, root }: Project, tool: string): boolean {
  const named = new RegExp(`\\b${tool}\\b`);
  return upTo(root, folder).some(
    (each) =>
      toolLists.some((name) => named.test(textOf(each, name))) || ownFiles[tool]?.some((name) => textOf(each, name)),
  );
}

function inEnvironment({ folder, top }: Project, program: string): string | undefined {
  const paths = ['.venv', 'venv'].flatMap((name) => [
    join(name, 'bin', program),
    join(name, 'Scripts', `${program}.exe`),
  ]);
  return findInstalled(top, folder, paths);
}

/** From the project's virtual environment, or else from `PATH`. */
function run(project: Project, program: string, args: string, proof?: RegExp): Command | Skip {
  const found = inEnvironment(project, program) ?? (findProgram(program) && program);
  return found ? { command: `${found} ${args}`, cwd: project.folder, proof } : notInstalled(program);
}

/** The first of these tools that the project uses. */
function either(project: Project, argsByTool: Record<string, string>): Command | Skip {
  const tools = Object.keys(argsByTool);
  const tool = tools.find((each) => uses(project, each));
  return tool ? run(project, tool, argsByTool[tool]!) : { skipped: `it uses neither ${tools.join(' nor ')}` };
}

/** By itself, unittest looks only in folders that are packages. */
function startOfTests({ folder }: Project): string {
  const namesIn = (name: string): string[] =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory() ? readdirSync(join(folder, name)) : [];
  const start = ['.', 'tests', 'test'].find((name) => namesIn(name).some((file) => /^test.*\.py$/.test(file)));
  return start && !namesIn(start).includes('__init__.py') ? start : '.';
}

export const python: Language = {
  sources: /\.pyi?$/,
  manifests,
  // A project that names both lints with Ruff, and formats with Black.
  format: (project) => either(project, { black: '--quiet', ruff: 'format --quiet --force-exclude' }),
  typecheck: (project) => either(project, { mypy: '.', pyright: '' }),
  test(project) {
    const interpreter = process.platform === 'win32' ? 'python' : 'python3';
    // A pytest from outside the project's environment could not import the project's packages.
    const hasPytest = inEnvironment(project, interpreter) ? inEnvironment(project, 'pytest') : findProgram('pytest');
    // `-q` would add to a `-q` in the project's own options, and two leave out the count.
    if (hasPytest || uses(project, 'pytest'))
      return run(project, 'pytest', '--verbosity=-1', /\d+ (passed|failed|error)/);
    return run(project, interpreter, `-m unittest discover -s ${startOfTests(project)}`, /^Ran [1-9]/m);
  },
};
