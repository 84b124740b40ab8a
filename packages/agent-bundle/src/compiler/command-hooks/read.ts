import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Fields, fieldsOf } from '@agent-bundle/hosts';
import { commonEvents } from '@agent-bundle/hosts/command-hooks';
import { takesDecision } from '@agent-bundle/runtime/host';
import { type AnyNode, parseExpressionAt } from 'acorn';
import { z } from 'zod';
import { decodeText } from '../content/frontmatter.ts';
import type { Problem, Report } from '../diagnostics.ts';
import { keyOf } from '../source.ts';

export const hooksFile = 'hooks/hooks.json';

const text = z.string('Give a string.');
const flag = z.boolean('Use true or false.').optional();
const common = {
  if: text.optional(),
  timeout: z.number('Give seconds, as a number above 0.').positive().optional(),
  statusMessage: text.optional(),
  once: flag,
};

const handlerSchema = z.discriminatedUnion(
  'type',
  [
    z.looseObject({
      ...common,
      type: z.literal('command'),
      command: text,
      args: z.array(text, 'Give a list of strings.').optional(),
      shell: z.enum(['bash', 'powershell'], 'Use "bash" or "powershell".').optional(),
      async: flag,
      asyncRewake: flag,
    }),
    z.looseObject({ ...common, type: z.enum(['prompt', 'agent']), prompt: text }),
    z.looseObject({ ...common, type: z.literal('http'), url: z.url('Give a URL.') }),
    z.looseObject({ ...common, type: z.literal('mcp_tool'), server: text, tool: text }),
  ],
  'Give an object whose "type" is "command", "prompt", "agent", "http" or "mcp_tool".',
);

const groupSchema = z.looseObject(
  { matcher: text.optional(), hooks: z.array(z.unknown(), 'List the handlers in "hooks".') },
  'Give an object, as in { "matcher": "Bash", "hooks": [] }.',
);

/** A handler, with its group's `matcher`. */
export type Handler = z.infer<typeof handlerSchema> & { matcher: string | undefined };

/** What the file has for one event. */
export interface EventHooks {
  event: string;
  handlers: Handler[];
  /** A sentence for each entry that Claude Code would pass over. */
  ignored: string[];
}

export interface HooksFile {
  json: Fields;
  events: EventHooks[];
}

type Path = PropertyKey[];

/** The project's hooks in Claude Code's format. Only what would keep Claude Code from loading any is a mistake. */
export function readHooksFile(root: string, report: Report): HooksFile | undefined {
  if (!existsSync(join(root, hooksFile))) return undefined;
  const source = decodeText(readFileSync(join(root, hooksFile)));
  const refuse = (problem: Omit<Problem, 'file'>): undefined =>
    void report('hooks-invalid', { file: hooksFile, ...problem });
  let json: Fields;
  try {
    json = fieldsOf(JSON.parse(source.trim() || '{}'));
  } catch (error) {
    const { message } = error as SyntaxError;
    return refuse({ ...placeOfError(source, message), cause: `It is not JSON: ${message}`, fix: 'Correct it.' });
  }
  const stray = strayEvent(json);
  if (stray || (json.hooks !== undefined && fieldsOf(json.hooks) !== json.hooks)) {
    const fix = 'Write it as { "hooks": { "PreToolUse": [] } }.';
    return refuse({ ...placeOf(source, [stray ?? 'hooks']), cause: 'Its events are not in an object "hooks".', fix });
  }

  const events = Object.entries(fieldsOf(json.hooks)).map(([event, groups]): EventHooks => {
    const ignored: string[] = [];
    const isGuard =
      Object.hasOwn(commonEvents, event) && event !== 'UserPromptSubmit' && takesDecision(commonEvents[event]!);

    function check<Value>(schema: z.ZodType<Value>, value: unknown, ...within: Path): Value | undefined {
      const { data, error } = schema.safeParse(value);
      for (const { path, message } of error?.issues ?? []) {
        const whole = ['hooks', event, ...within, ...path];
        const cause = `${z.core.toDotPath(whole)} is missing or wrong`;
        if (isGuard)
          refuse({ ...placeOf(source, whole), cause: `${cause}, so Claude Code would load no hook.`, fix: message });
        else ignored.push(`${cause}, so that entry never runs. ${message}`);
      }
      return data;
    }

    const handlers = (check(z.array(z.unknown(), 'Give a list of groups.'), groups) ?? []).flatMap((each, index) => {
      const { matcher, hooks = [] } = check(groupSchema, each, index) ?? {};
      const sound = hooks.flatMap((handler, at) => check(handlerSchema, handler, index, 'hooks', at) ?? []);
      return sound.map((handler) => ({ ...handler, matcher }));
    });
    return { event, handlers, ignored };
  });
  return { json, events };
}

/** An event at the top of a file that has no `hooks`. */
export function strayEvent(json: Fields): string | undefined {
  return json.hooks === undefined ? Object.keys(json).find((key) => Object.hasOwn(commonEvents, key)) : undefined;
}

type Place = Pick<Problem, 'line' | 'column'>;

function placeAt(source: string, offset: number): Place {
  const lines = source.slice(0, offset).split('\n');
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}

function placeOfError(source: string, message: string): Place {
  const offset = /at position (\d+)/.exec(message)?.[1];
  return offset ? placeAt(source, Number(offset)) : {};
}

/** Where the value at a path starts, or the last one on the way to it. */
function placeOf(source: string, path: Path): Place {
  let node: AnyNode = parseExpressionAt(source, 0, { ecmaVersion: 'latest' });
  for (const key of path) {
    const member: AnyNode | undefined =
      node.type === 'ObjectExpression' ? node.properties.findLast((each) => keyOf(each) === key) : undefined;
    const inner: AnyNode | null | undefined =
      node.type === 'ArrayExpression'
        ? node.elements[key as number]
        : member?.type === 'Property'
          ? member.value
          : null;
    if (!inner) break;
    node = inner;
  }
  return placeAt(source, node.start);
}
