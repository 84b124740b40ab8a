import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { type Fields, type MarkdownPart, standardSkillFields } from '@agent-bundle/hosts';
import { nearest, refuser, type Report } from '../diagnostics.ts';
import { decodeText, readDocument } from './frontmatter.ts';

export type PartKind = 'skill' | 'command' | 'agent';

/** A skill, command or agent as its author wrote it, under the name that Claude Code gives it. */
export interface WrittenPart extends MarkdownPart {
  kind: PartKind;
  file: string;
  original: NonNullable<MarkdownPart['original']>;
}

export interface Reading {
  root: string;
  /** The config's option. */
  verbatim: boolean;
  /** The fields that some host reads in a skill or a command, beyond the standard. */
  hostFields: string[];
  report: Report;
}

const agentFields = ['name', 'description', 'tools', 'disallowedTools', 'model', 'skills', 'maxTurns', 'color'];

/** Reads a file of frontmatter and body. Claude Code loads any such file, so what looks wrong is only a warning. */
export function readPart(kind: PartKind, file: string, bytes: Buffer, reading: Reading): WrittenPart {
  const { fields, body, fault } = readDocument(decodeText(bytes));
  const warn = refuser(reading.report, 'part-doubtful', file);
  if (fault) {
    const fix = 'Quote a value that holds ": " or starts with "[" or "*". Until then, each field is read by itself.';
    reading.report('part-doubtful', { file, line: fault.line, column: fault.column, cause: fault.reason, fix });
  }
  const known = kind === 'agent' ? agentFields : [...standardSkillFields, ...reading.hostFields];
  for (const field of Object.keys(fields).filter((each) => !known.includes(each))) {
    const meant = nearest(field, known);
    // These are fields too, and only spelled like others.
    if (meant && !(meant in fields) && !/^(max_turns|disallowed-tools|agents|mode)$/.test(field))
      warn(`No host reads the field "${field}".`, `Did you mean "${meant}"?`);
  }
  if (!body.trim()) warn('It has no instructions.', 'Write them below the frontmatter.');
  const description = [fields.description ?? []].flat().join(', ').trim();
  if (!description && kind !== 'command')
    warn('It has no description, so a model cannot tell when to use it.', 'Add "description: …" to its frontmatter.');

  const path = file.slice('src/'.length);
  const hint = fields['argument-hint'];
  return {
    kind,
    file,
    name: nameOf(kind, path, fields),
    // YAML reads the usual `[file]` as a list.
    fields: { ...fields, description, ...(Array.isArray(hint) && { 'argument-hint': `[${hint.join(', ')}]` }) },
    body,
    original: { path, bytes: reading.verbatim && isUtf8(bytes) ? bytes : undefined },
  };
}

/** A skill goes by its folder, a command by its path, and an agent by its folders and its `name`. */
function nameOf(kind: PartKind, path: string, { name }: Fields): string {
  const [, ...folders] = posix.dirname(path).split('/');
  const own = posix.basename(path, '.md');
  if (kind === 'skill') return folders[0]!.replace(/[^\w-]/g, '-');
  if (kind === 'command' && own === 'SKILL' && folders.length > 0) return folders.join(':');
  return [...folders, (kind === 'agent' && String(name ?? '')) || own].join(':');
}
