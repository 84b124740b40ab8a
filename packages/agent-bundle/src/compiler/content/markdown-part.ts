import { readFileSync } from 'node:fs';
import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import type { MarkdownPart } from '@agent-bundle/hosts';
import { MarkdownError } from '@agent-bundle/markdown';
import { createSource, parseFrontmatter } from '@agent-bundle/markdown/compile';
import { z } from 'zod';
import { kebabProblem } from '../check/kebab-case.ts';
import { checkFields } from '../check/values.ts';
import type { Problem, Report } from '../diagnostics.ts';

export interface PartRules {
  what: 'skill' | 'command' | 'agent';
  /** The fields to check, beside `name`. */
  shape: Record<string, z.ZodType>;
  /** Whether other fields are left for each host to take or to list. */
  isOpen: boolean;
}

export const description = z.string('Say what it does and when to use it.').trim().min(1);

/** YAML reads the usual `[file]` as a list. */
export const argumentHint = z
  .union([z.string(), z.array(z.string()).transform((words) => `[${words.join(', ')}]`)], 'Give a line of text.')
  .optional();

/** Reads and checks a file of frontmatter and body. Undefined if it has a mistake. */
export function readPart(
  root: string,
  file: string,
  name: string,
  rules: PartRules,
  report: Report,
): MarkdownPart | undefined {
  const { what, shape, isOpen } = rules;
  const refuse = (problem: Omit<Problem, 'file'>): undefined => void report(`${what}-invalid`, { file, ...problem });
  const bytes = readFileSync(join(root, file));
  if (!isUtf8(bytes)) return refuse({ cause: 'It is not UTF-8 text.', fix: 'Save it as UTF-8.' });
  const source = createSource(bytes.toString());
  let frontmatter: ReturnType<typeof parseFrontmatter>;
  try {
    frontmatter = parseFrontmatter(source);
  } catch (error) {
    if (!(error instanceof MarkdownError)) throw error;
    const fix = 'Correct the frontmatter. Quote a value that holds ": " or starts with "[" or "*".';
    return refuse({ line: error.line, column: error.column, cause: error.reason, fix });
  }
  const { meta, end } = frontmatter;
  if (end === 0) {
    return refuse({
      cause: 'It has no frontmatter.',
      fix: 'Start its first line with "---", then "description: …" and "---".',
    });
  }

  const sameName = z
    .string(`Write "name: ${name}", as its ${what === 'skill' ? 'folder' : 'file'} is called.`)
    .refine((given) => given === name);
  const fullShape = { name: what === 'skill' ? sameName : sameName.optional(), ...shape };
  const known = Object.entries(meta).filter(([field]) => !isOpen || Object.hasOwn(fullShape, field));
  const { fields: checked, problems } = checkFields(fullShape, Object.fromEntries(known), 'frontmatter');
  const body = source.text.slice(end);
  if (!body.trim()) problems.push({ cause: 'It has no instructions.', fix: 'Write them below the frontmatter.' });
  problems.forEach(refuse);
  const misnamed = kebabProblem(what, name, file);
  if (misnamed) report('name-rejected', misnamed);
  if (misnamed || problems.length > 0) return undefined;

  const fields = Object.entries({ ...meta, ...checked }).filter(
    ([field, value]) => field !== 'name' && value !== undefined,
  );
  return { name, fields: Object.fromEntries(fields) as MarkdownPart['fields'], body };
}
