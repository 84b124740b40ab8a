import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { constants as os } from 'node:os';
import { dirname, join, normalize, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { askModel } from '@agent-bundle/hosts/ask';
import {
  AGENT_ELEMENTS,
  createVfs,
  declaredPath,
  DeclaredFileError,
  decodeText,
  folderStore,
  launch,
  memoryStore,
  overlayStore,
  parse,
  type Program,
  worktreeStore,
} from '@agent-bundle/markdown';
import { messageOf } from '@agent-bundle/runtime/internal/log';
import { componentsFolder } from '../compiler/markdown.ts';
import { printable } from '../terminal.ts';
import { projectComponents } from '../workflow/components.ts';
import { elicitAtTerminal } from '../workflow/elicit.ts';

interface RunOptions {
  root: string;
  input?: string;
  output?: string;
  arg?: string[];
  host?: string;
  readOnly?: boolean;
}

export async function runCommand(file: string, options: RunOptions): Promise<void> {
  try {
    await runDocument(file, options);
  } catch (error) {
    const needsInput = error instanceof DeclaredFileError && error.file === 'input' && error.reason === 'missing';
    tell(`${messageOf(error)}${needsInput ? ' Name a file with --input.' : ''}`);
    process.exitCode ||= 1;
  }
}

async function runDocument(file: string, options: RunOptions): Promise<void> {
  const program = parse(await readText(file), file);
  const outputPath = declaredPath(program, 'output');
  if (options.output !== undefined) checkOutput(program, options.output);
  const root = realpathSync(options.root);
  const searchPath = [join(dirname(realpathSync(file)), 'components'), join(root, componentsFolder)];
  const components = { ...AGENT_ELEMENTS, ...(await projectComponents(program, root, searchPath)) };
  const inputText = options.input === undefined ? undefined : await readText(options.input);

  const cwd = process.cwd();
  // The input has its place from the start, so that no ignore rule of the project withholds it.
  const inputPath = inputText === undefined ? undefined : declaredPath(program, 'input');
  const own = memoryStore(inputPath ? { [normalize(inputPath)]: '' } : {});
  const store = overlayStore(own, options.readOnly ? worktreeStore(cwd) : folderStore(cwd));
  const vfs = createVfs([{ at: cwd, store, writable: true }], cwd);
  const launched = launch(program, {
    vfs,
    components,
    inputText,
    args: Object.fromEntries((options.arg ?? []).map(splitArgument)),
    allow: options.readOnly ? ['read'] : undefined,
    signal: cancelOnSignals(),
    prompt: (question) => askModel({ ...question, host: question.host ?? options.host }),
    elicit: process.stdin.isTTY ? elicitAtTerminal : undefined,
    onSection: (title) => tell(`▸ ${title}`),
  });
  const { text, value } = await launched.closed;
  const printed = [text, JSON.stringify(value, null, 2)].filter(Boolean).join('\n');
  if (printed) console.log(process.stdout.isTTY ? printable(printed) : printed);

  if (outputPath === undefined) return;
  // A file of that name in the project is an earlier run's, and must not pass for this one's.
  const wrote = vfs.operations.some(({ op, path }) => op === 'write' && resolve(path) === resolve(outputPath));
  if (options.output === undefined)
    return wrote ? tell(`${outputPath} was not saved. To keep it, add --output.`) : undefined;
  if (!wrote) throw new Error(`The run wrote no ${outputPath}, so ${options.output} was left alone.`);
  mkdirSync(dirname(options.output), { recursive: true });
  writeFileSync(options.output, launched.outputText());
  tell(`Saved ${options.output}.`);
}

/** Standard output holds only what the document renders. */
function tell(line: string): void {
  console.error(printable(line));
}

async function readText(file: string): Promise<string> {
  if (file === '-') return decodeText(await buffer(process.stdin), 'standard input');
  if (!existsSync(file) || statSync(file).isDirectory()) throw new Error(`There is no file ${file}.`);
  return decodeText(readFileSync(file), file);
}

/** Before the run, so that no model's work is lost to a mistyped path. */
function checkOutput(program: Program, file: string): void {
  if (!('output' in program.meta)) {
    throw new Error(
      'The document declares no output. Add "output: { path: output.txt }" to it, or leave out --output.',
    );
  }
  let nearest = resolve(file);
  while (!existsSync(nearest)) nearest = dirname(nearest);
  if (statSync(nearest).isDirectory() === (nearest === resolve(file))) throw new Error(`${file} cannot be a file.`);
  accessSync(nearest, constants.W_OK);
}

function splitArgument(pair: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (name === undefined) throw new Error(`--arg takes name=value, not "${pair}".`);
  return [name, value!];
}

/** The first signal ends the run and its children. A second one ends the process. */
function cancelOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(name, () => {
      process.exitCode = 128 + os.signals[name];
      controller.abort();
    });
  }
  return controller.signal;
}
