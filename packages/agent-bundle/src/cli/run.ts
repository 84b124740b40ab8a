import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { constants as os } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { type Askers, askThrough } from '@agent-bundle/hosts/ask';
import {
  AGENT_ELEMENTS,
  declaredPath,
  DeclaredFileError,
  launch,
  type Launched,
  MarkdownError,
  parse,
} from '@agent-bundle/markdown';
import { messageOf, printable, problem } from '@agent-bundle/runtime/platform';
import { componentsFolder } from '../compiler/markdown.ts';
import { projectComponents } from '../workflow/components.ts';
import { elicitAtTerminal } from '../workflow/elicit.ts';
import { checkOutput, readText, workflowFiles } from '../workflow/files.ts';

interface RunOptions {
  root: string;
  input?: string;
  output?: string;
  arg?: Record<string, string>;
  host?: string;
  readOnly?: boolean;
}

export async function runCommand(file: string, options: RunOptions): Promise<void> {
  const askable = options.host === undefined ? undefined : Object.keys(await loadAskers());
  if (askable && !askable.includes(options.host!)) {
    throw problem('usage', `--host takes one of ${askable.join(', ')}, not "${options.host}".`);
  }
  await runDocument(file, options).catch((error: Error) => {
    // A mistake in a document or a component begins with its own place or code.
    if (error instanceof MarkdownError || messageOf(error).startsWith('error AB')) {
      process.exitCode ||= 1;
      return tell(messageOf(error));
    }
    if ('code' in error) throw error;
    const needsInput = error instanceof DeclaredFileError && error.file === 'input' && error.reason === 'missing';
    throw problem('file-unusable', messageOf(error), needsInput ? 'Name a file with --input.' : undefined);
  });
}

/** Imported late, because most documents ask no model. */
async function loadAskers(): Promise<Askers> {
  const { withBuiltIn } = await import('@agent-bundle/hosts');
  return Object.fromEntries(withBuiltIn().flatMap(({ name, ask }) => (ask ? [[name, ask]] : [])));
}

async function runDocument(file: string, options: RunOptions): Promise<void> {
  const program = parse(await readText(file), file);
  if (options.output !== undefined) checkOutput(program, options.output);
  const root = realpathSync(options.root);
  const searchPath = [join(dirname(realpathSync(file)), 'components'), join(root, componentsFolder)];
  const components = { ...AGENT_ELEMENTS, ...(await projectComponents(program, root, searchPath)) };
  const inputText = options.input === undefined ? undefined : await readText(options.input);
  const inputPath = inputText === undefined ? undefined : declaredPath(program, 'input');

  const launched = launch(program, {
    vfs: workflowFiles({ inputPath, readOnly: options.readOnly }),
    components,
    inputText,
    args: options.arg ?? {},
    allow: options.readOnly ? ['read'] : undefined,
    signal: cancelOnSignals(),
    prompt: async (question) => askThrough(await loadAskers(), { ...question, host: question.host ?? options.host }),
    elicit: process.stdin.isTTY ? elicitAtTerminal : undefined,
    onSection: (title) => tell(`▸ ${title}`),
  });
  const { text, value } = await launched.closed;
  const printed = [text, JSON.stringify(value, null, 2)].filter(Boolean).join('\n');
  if (printed) console.log(process.stdout.isTTY ? printable(printed) : printed);

  const outputPath = declaredPath(program, 'output');
  if (outputPath !== undefined) saveOutput(launched, outputPath, options.output);
}

function saveOutput({ vfs, outputText }: Launched, declared: string, file: string | undefined): void {
  // A file of that name in the project is an earlier run's, and must not pass for this one's.
  const wrote = vfs.operations.some(({ op, path }) => op === 'write' && resolve(path) === resolve(declared));
  if (file === undefined) {
    if (wrote) tell(`${declared} was not saved. To keep it, add --output.`);
    return;
  }
  if (!wrote) throw new Error(`The run wrote no ${declared}, so ${file} was left alone.`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, outputText());
  tell(`Saved ${file}.`);
}

/** Standard output holds only what the document renders. */
function tell(line: string): void {
  console.error(printable(line));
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
