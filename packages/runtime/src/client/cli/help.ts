import type { CliField, CliUsage } from '../../manifest/cli.ts';
import type { Manifest } from '../../manifest/manifest.ts';
import { isOff } from './arguments.ts';

type Row = [term: string, meaning: string];

export function pluginHelp({ plugin, cli = [] }: Manifest): string {
  return [
    plugin.description,
    `Usage: ${plugin.name} <command> [options]`,
    section(
      'Commands',
      cli.map(({ name, description }) => [name, description.split('\n')[0]!]),
    ),
    `"${plugin.name} <command> --help" shows what one takes.`,
  ].join('\n\n');
}

export function routeHelp(plugin: string, { name, description, positionals, flags, watch }: CliUsage): string {
  const words = positionals.map(({ name, isList, isRequired }) => {
    const word = isList ? `${name}...` : name;
    return isRequired ? `<${word}>` : `[${word}]`;
  });
  const options = flags.map((field): Row => {
    const marks = [field.isRequired && !isOff(field) && 'required', field.isList && 'repeatable'];
    return [flagTerm(field), meaningOf(field, marks)];
  });
  if (watch) options.push(['--watch', 'Print again whenever it changes, until Ctrl-C.']);
  options.push(['--json', 'Print the result as JSON.'], ['-h, --help', 'Print this help.']);
  const given = positionals.map((field): Row => [field.name, meaningOf(field, [])]);
  return [
    description,
    `Usage: ${[plugin, name, ...words].join(' ')} [options]`,
    ...(given.length > 0 ? [section('Arguments', given)] : []),
    section('Options', options),
  ].join('\n\n');
}

function flagTerm({ name, type, default: usual }: CliField): string {
  if (type === 'boolean') return usual === true ? `--[no-]${name}` : `--${name}`;
  return `--${name} <${type === 'number' || type === 'json' ? type : 'value'}>`;
}

function meaningOf({ description = '', choices, default: usual }: CliField, marks: (string | false)[]): string {
  const facts = [
    ...marks,
    choices && `one of: ${choices.join(', ')}`,
    usual !== undefined && usual !== false && `default: ${JSON.stringify(usual)}`,
  ].filter(Boolean);
  return facts.length > 0 ? `${description} (${facts.join('; ')})`.trimStart() : description;
}

function section(title: string, rows: Row[]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return [`${title}:`, ...rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`.trimEnd())].join('\n');
}
