import type { CliField, CliRoute } from '@agent-bundle/runtime/host';
import { z } from 'zod';
import { type Refuse, refuser, reportDuplicate, suggest } from '../diagnostics.ts';
import type { Sources } from '../discover.ts';
import { resolveReference } from '../json-schema.ts';
import type { CheckContext } from './context.ts';
import { checkExportNames } from './export-names.ts';
import { readRouteConfig } from './route-config.ts';
import { labels } from './servers.ts';

type Schema = z.core.JSONSchema.JSONSchema;

const shape = {
  description: labels.description,
  positionals: z.array(z.string(), 'List keys of inputSchema, in the order in which they are given.').optional(),
  watch: z.number('Give the seconds between two renders, from 0.05 to 3600.').min(0.05).max(3600).optional(),
};

const wordName = /^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u;

export function checkCli(context: CheckContext): CliRoute[] {
  return context.sources.cli.map((source) => {
    checkName(context, source);
    return checkRoute(context, source);
  });
}

function checkName({ sources, report }: CheckContext, { file, name }: Sources['cli'][number]): void {
  const first = sources.cli.find((other) => other.name === name)!;
  if (first.file !== file) return reportDuplicate(report, file, `${first.file} is also the command "${name}".`);
  const fix = 'Use only letters, digits, "_" and "-" in the file\'s name, and start with a letter or a digit.';
  if (!wordName.test(name)) report('name-rejected', { file, cause: `"${name}" cannot be a command's name.`, fix });
}

function checkRoute(context: CheckContext, { file, name }: Sources['cli'][number]): CliRoute {
  const { positionals: keys = [], ...config } = readRouteConfig(context, file, shape);
  checkExportNames(context, file, ['inputSchema']);
  const refuseSchema = refuser(context.report, 'schema-invalid', file);
  const fields = readFields(context, file, refuseSchema);
  const positionals = fields
    ? pickPositionals(fields, keys, refuser(context.report, 'route-config-invalid', file))
    : [];
  const flags = fields?.filter((field) => !positionals.includes(field)) ?? [];
  const taken = new Set(['help', 'json', ...(config.watch ? ['watch'] : [])]);
  for (const { key, name: flag } of flags) {
    if (taken.has(flag)) refuseSchema(`The field "${key}" would be --${flag}, which is taken.`, 'Rename it.');
    else if (!wordName.test(flag)) refuseSchema(`The field "${key}" cannot be a flag.`, 'Name it in camelCase.');
    taken.add(flag);
  }
  return { name, description: '', ...config, positionals, flags };
}

/** Undefined if the route's schema is not known. */
function readFields({ modules }: CheckContext, file: string, refuse: Refuse): CliField[] | undefined {
  const module = modules.get(file);
  if (!module) return undefined;
  if (module.argsSchema) return refuse('A CLI route has no argsSchema.', 'Export it as inputSchema.');
  const facts = module.inputSchema ?? { json: { type: 'object' } };
  if ('error' in facts || facts.json.type !== 'object') {
    const cause = `inputSchema cannot be read from a command line. ${'error' in facts ? facts.error : 'It is not an object.'}`;
    return refuse(cause, 'Export z.object({ … }) with fields that JSON can hold.');
  }
  const root = facts.json as Schema;
  return Object.entries(root.properties ?? {}).map(([key, given]) => {
    const schema = given as Schema;
    const members = alternatives(schema, root);
    const isList = members.length > 0 && members.every(({ type }) => type === 'array');
    const words = isList ? members.flatMap(({ items = {} }) => alternatives(items as Schema, root)) : members;
    return {
      key,
      name: key.replace(/(?<=[a-z\d])(?=[A-Z])|_/g, '-').toLowerCase(),
      ...readingOf(words),
      isList,
      isRequired: root.required?.includes(key) ?? false,
      default: schema.default,
      description: schema.description ?? members[0]?.description,
    };
  });
}

/** The plain schemas that a value may fit. A command line has no word for null. */
function alternatives(schema: Schema, root: Schema, seen: string[] = []): Schema[] {
  const { $ref, anyOf, type } = schema;
  if ($ref)
    return seen.includes($ref) ? [] : alternatives(resolveReference($ref, root) as Schema, root, [...seen, $ref]);
  if (anyOf) return anyOf.flatMap((member) => alternatives(member, root, seen));
  return [type].flat().flatMap((each) => (each === 'null' ? [] : { ...schema, type: each }));
}

function readingOf(members: Schema[]): Pick<CliField, 'type' | 'choices'> {
  const types = new Set(members.map(({ type }) => (type === 'integer' ? 'number' : type)));
  const values = members.flatMap((member) => member.enum ?? [member.const]);
  const choices = values.filter((value) => typeof value === 'string' || typeof value === 'number');
  const only = (['string', 'number', 'boolean'] as const).find((type) => types.size === 1 && types.has(type));
  return {
    type: only ?? (types.has('string') || types.has(undefined) ? 'any' : 'json'),
    choices: choices.length > 0 && choices.length === values.length ? choices : undefined,
  };
}

function pickPositionals(fields: CliField[], keys: string[], refuse: Refuse): CliField[] {
  const picked: CliField[] = [];
  for (const key of keys) {
    const [field, before] = [fields.find((each) => each.key === key), picked.at(-1)];
    const cause = `config.positionals has "${key}"`;
    const known = fields.map((each) => each.key);
    if (!field) refuse(`${cause}, which is no field of inputSchema.`, suggest(key, known));
    else if (picked.includes(field)) refuse(`${cause} twice.`, 'Remove one.');
    else if (before?.isList) refuse(`${cause} after the list "${before.key}", which takes every word.`, 'Swap them.');
    else if (field.isRequired && before?.isRequired === false)
      refuse(`${cause} after "${before.key}", which may be left out.`, 'Put required fields first.');
    else picked.push(field);
  }
  return picked;
}
