import { readFileSync } from 'node:fs';
import { isUtf8 } from 'node:buffer';
import { basename, dirname, join } from 'node:path';
import type { MarkdownPart } from '@agent-bundle/hosts';
import { MarkdownError } from '@agent-bundle/markdown';
import { createSource, parseFrontmatter } from '@agent-bundle/markdown/compile';
import { z } from 'zod';
import { kebabProblem } from '../check/kebab-case.ts';
import { checkFields, ifSound } from '../check/values.ts';
import { refuser, type Report } from '../diagnostics.ts';

export interface PartRules {
  what: 'skill' | 'command' | 'agent';
  /** The fields to check, beside `name`. A skill may have no others. Elsewhere each host takes or lists them. */
  shape: Record<string, z.ZodType>;
}

export const description = z.string('Say what it does and when to use it.').trim().min(1);

/** YAML reads the usual `[file]` as a list. */
export const argumentHint = z
  .union([z.string(), z.array(z.string()).transform((words) => `[${words.join(', ')}]`)], 'Give a line of text.')
  .optional();

/** Reads and checks a file of frontmatter and body. Undefined if it has a mistake. */
export function readPart(root: string, file: string, rules: PartRules, report: Report): MarkdownPart | undefined {
  const { what, shape } = rules;
  const name = what === 'skill' ? basename(dirname(file)) : basename(file, '.md');
  const refuse = refuser(report, `${what}-invalid`, file);
  const bytes = readFileSync(join(root, file));
  if (!isUtf8(bytes)) return refuse('It is not UTF-8 text.', 'Save it as UTF-8.');
  const source = createSource(bytes.toString());
  let frontmatter: ReturnType<typeof parseFrontmatter>;
  try {
    frontmatter = parseFrontmatter(source);
  } catch (error) {
    if (!(error instanceof MarkdownError)) throw error;
    const fix = 'Correct the frontmatter. Quote a value that holds ": " or starts with "[" or "*".';
    return void report(`${what}-invalid`, { file, line: error.line, column: error.column, cause: error.reason, fix });
  }
  const { meta, end } = frontmatter;
  if (end === 0)
    return refuse('It has no frontmatter.', 'Start its first line with "---", then "description: …" and "---".');

  const sameName = z
    .string(`Write "name: ${name}", as its ${what === 'skill' ? 'folder' : 'file'} is called.`)
    .refine((given) => given === name);
  const fullShape = { name: what === 'skill' ? sameName : sameName.optional(), ...shape };
  const known = Object.entries(meta).filter(([field]) => what === 'skill' || Object.hasOwn(fullShape, field));
  const body = source.text.slice(end);
  const checked = ifSound(refuse, (refuse) => checkFields(fullShape, Object.fromEntries(known), 'frontmatter', refuse));
  if (!body.trim()) refuse('It has no instructions.', 'Write them below the frontmatter.');
  const misnamed = kebabProblem(what, name, file);
  if (misnamed) report('name-rejected', misnamed);
  const { name: _name, ...fields } = { ...meta, ...checked };
  return checked && body.trim() && !misnamed ? { name, fields: fields as MarkdownPart['fields'], body } : undefined;
}
