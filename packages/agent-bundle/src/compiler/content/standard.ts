// Claude Code loads more than the Agent Skills standard and other hosts allow. This makes the copy that they get.
import { fieldsOf, type MarkdownPart } from '@agent-bundle/hosts';
import { toKebabCase } from '../check/kebab-case.ts';
import type { WrittenPart } from './markdown-part.ts';

const maxName = 64;
const maxLengths = { description: 1024, compatibility: 500 };

/** Gives each a different name, by default in kebab-case. The first whose name needs no change keeps it. */
export function standardNames<Named extends { name: string }>(
  all: Named[],
  standard = (name: string): string | undefined => toKebabCase(name, maxName),
): Map<Named, string> {
  const names = new Map<Named, string>();
  const taken = new Set<string>();
  const isStandard = ({ name }: Named): boolean => standard(name) === name;
  for (const each of [...all.filter(isStandard), ...all.filter((one) => !isStandard(one))]) {
    const wanted = standard(each.name) || 'unnamed';
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${toKebabCase(wanted, maxName - 4)}-${count}`;
    taken.add(name);
    names.set(each, name);
  }
  return names;
}

/** Hosts put `_` between a server and its tool, so a server's name may have none. */
export function standardServerName(name: string): string {
  return name.replace(/[^A-Za-z0-9-]+/g, '-');
}

/** The frontmatter without `name`, and a sentence for each thing that was cut. */
export function standardFields({ name, fields: written, body }: WrittenPart): {
  fields: MarkdownPart['fields'];
  notes: string[];
} {
  const given = Object.entries(written).filter(([field, value]) => field !== 'name' && value !== null);
  const firstLine = /\S.*/.exec(body.replace(/^#+/gm, ''))?.[0].slice(0, 100);
  const description = written.description || asText(written.when_to_use ?? firstLine ?? name);
  const fields: MarkdownPart['fields'] = { ...Object.fromEntries(given), description };
  const notes: string[] = [];
  for (const field of ['license', 'compatibility', 'argument-hint'])
    if (field in fields) fields[field] = asText(fields[field]);
  for (const field of ['disable-model-invocation', 'user-invocable'])
    if (field in fields) fields[field] = /^(true|yes|on|1)$/i.test(String(fields[field]));
  if ('metadata' in fields) {
    const entries = fieldsOf(fields.metadata) === fields.metadata ? fields.metadata : { value: fields.metadata };
    fields.metadata = Object.fromEntries(Object.entries(fieldsOf(entries)).map(([key, value]) => [key, asText(value)]));
  }
  for (const [field, most] of Object.entries(maxLengths)) {
    const text = String(fields[field] ?? '');
    if (text.length <= most) continue;
    fields[field] = `${text.slice(0, most - 1).replace(/\p{Surrogate}$/u, '')}…`;
    notes.push(`Its ${field} is cut to ${most.toLocaleString('en')} characters.`);
  }
  return { fields, notes };
}

function asText(value: unknown): string {
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}
