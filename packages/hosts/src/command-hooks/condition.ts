import { localPaths } from '@agent-bundle/runtime/host';
import ignore from 'ignore';
import { type Fields, fieldsOf, textOf } from '../common/fields.ts';
import { matches } from './matcher.ts';
import { simpleCommands, unknownText } from './simple-commands.ts';

/** A handler's `if`, such as `Bash(git *)`. */
export function readRule(rule: string): { tool: string; pattern: string } | undefined {
  const [, tool, pattern = ''] = /^([\w*-]+)(?:\((.*)\))?$/s.exec(rule.trim()) ?? [];
  return tool ? { tool, pattern } : undefined;
}

/** Whether a payload passes a handler's `if`. As in Claude Code, what cannot be told does. */
export function meetsCondition(rule: string, payload: Fields, project: string): boolean {
  const [name, input] = [textOf(payload.tool_name), fieldsOf(payload.tool_input)];
  const { tool, pattern } = readRule(rule) ?? {};
  if (!tool || !name || !namesTool(tool, name)) return false;
  if (!pattern || pattern === '*') return true;
  if (name === 'Bash') return matchesCommand(pattern, textOf(input.command));
  if (name === 'Agent') return pattern === input.subagent_type;
  if (name === 'Skill') return wildcards(pattern).test(textOf(input.skill));
  if (name === 'WebFetch') {
    const url = URL.parse(textOf(input.url));
    return !url || wildcards(pattern).test(`domain:${url.hostname}`);
  }
  const path = textOf(input.file_path ?? input.notebook_path ?? input.path);
  return !path || matchesPath(pattern, path, project);
}

/** An MCP server's name stands for all of its tools. */
function namesTool(tool: string, name: string): boolean {
  if (tool.includes('*')) return wildcards(tool).test(name);
  return matches(tool, name) || (tool.startsWith('mcp__') && name.startsWith(`${tool}__`));
}

/** A last ` *`, or the older `:*`, also matches nothing. */
function wildcards(pattern: string): RegExp {
  const [, start, rest] = /^(.*?)([ :]\*)?$/s.exec(pattern)!;
  const source = start!.replace(/[\\^$.+?()[\]{}|]/g, '\\$&').replaceAll('*', '.*');
  return new RegExp(`^${source}${rest ? '([ :].*)?' : ''}$`, 's');
}

function matchesCommand(pattern: string, line: string): boolean {
  const expression = wildcards(pattern);
  const start = pattern.split(/:?\*/)[0]!;
  const mayMatch = (words: string[]): boolean => {
    const [known = '', unknown] = words.join(' ').split(unknownText);
    if (unknown === undefined) return expression.test(known);
    return start.startsWith(known) || (known.startsWith(start) && start !== pattern);
  };
  return simpleCommands(line)?.some(mayMatch) ?? true;
}

/** A line of a `.gitignore`, in the project unless it starts at `//` or `~/`. */
function matchesPath(pattern: string, path: string, project: string): boolean {
  const [, start, rest] = /^(\/\/|~\/|\.?\/)?(.*)$/s.exec(pattern)!;
  const below =
    start === '//'
      ? localPaths.withSlashes(path).replace(/^([A-Z]):|^\/+/, '$1')
      : localPaths.within(start === '~/' ? localPaths.home() : project, path);
  if (!below) return false;
  return ignore({ allowRelativePaths: true })
    .add(start ? `/${rest}` : rest!)
    .ignores(below);
}
