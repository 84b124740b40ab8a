import { createInterface } from 'node:readline';
import { conform, type Environment, type Fields, MarkdownError, type Value } from '@agent-bundle/markdown';
import { printable } from '@agent-bundle/runtime/platform';

type Ask = (label: string) => Promise<string>;

/** Answers `<Elicit>` at the terminal: one line for a value, or one for each property of an object. */
export const elicitAtTerminal: NonNullable<Environment['elicit']> = async ({ message, schema, signal }) => {
  const lines = createInterface({ input: process.stdin, output: process.stderr, signal });
  // While it reads a line, Ctrl-C arrives as a key and not as a signal.
  lines.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  // Unlike `question`, the iterator keeps lines that were typed or pasted ahead.
  const typed = lines[Symbol.asyncIterator]();
  const ask: Ask = async (label) => {
    lines.setPrompt(printable(label));
    lines.prompt();
    const { value, done } = await typed.next();
    if (done) throw new Error(`The terminal's input ended before "${message}" was answered.`);
    return value;
  };
  try {
    process.stderr.write(`${printable(message)}\n`);
    return await askFor(schema, '', true, ask);
  } finally {
    lines.close();
  }
};

async function askFor(schema: Fields, name: string, required: boolean, ask: Ask): Promise<Value> {
  if (schema.properties) {
    const entries: [string, Value][] = [];
    for (const [key, property] of Object.entries(schema.properties as Record<string, Fields>)) {
      const value = await askFor(property, key, ((schema.required ?? []) as string[]).includes(key), ask);
      if (value !== undefined) entries.push([key, value]);
    }
    return Object.fromEntries(entries);
  }

  const label = [schema.description ?? name, hintFor(schema), '> '].filter(Boolean).join(' ');
  for (;;) {
    const line = (await ask(label)).trim();
    if (!line && (!required || schema.default !== undefined)) return schema.default;
    try {
      return conform(valueOf(line, schema), schema, 'That');
    } catch (error) {
      if (!(error instanceof MarkdownError)) throw error;
      process.stderr.write(`${printable(error.reason)}\n`);
    }
  }
}

function hintFor({ type, enum: choices, default: usual }: Fields): string {
  const kind = Array.isArray(choices) ? choices.join('/') : type === 'boolean' ? 'y/n' : type !== 'string' && type;
  const hints = [kind, usual !== undefined && `default ${JSON.stringify(usual)}`].filter(Boolean);
  return hints.length > 0 ? `(${hints.join(', ')})` : '';
}

function valueOf(line: string, { type, enum: choices }: Fields): unknown {
  if (Array.isArray(choices)) return choices.find((choice) => String(choice) === line) ?? line;
  if (type === 'boolean' && /^(y(es)?|no?)$/i.test(line)) return /^y/i.test(line);
  try {
    return type === 'string' ? line : JSON.parse(line);
  } catch {
    return line;
  }
}
