import type { Fields } from '@agent-bundle/hosts';
import { MarkdownError } from '@agent-bundle/markdown';
import { createSource, parseFrontmatter } from '@agent-bundle/markdown/compile';

export interface Document {
  fields: Fields;
  body: string;
  /** Why its frontmatter is not YAML. Each field was then read by itself. */
  fault?: MarkdownError;
}

/** A line that starts a field. The turns of an example in a description look like one, and are none. */
const fieldStart = /^(?=(?!user:|assistant:)[a-z][\w-]*:(?:\s|$))/m;

/** Reads a file in UTF-8 or UTF-16, and with any line ends. Other bytes are taken for Windows' Western encoding. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[Buffer.from(bytes.subarray(0, 2)).toString('hex')];
  try {
    return createSource(new TextDecoder(encoding, { fatal: true }).decode(bytes)).text;
  } catch {
    return createSource(new TextDecoder('windows-1252').decode(bytes)).text;
  }
}

/** Like Claude Code, it refuses no text. */
export function readDocument(text: string): Document {
  try {
    const { meta, end } = parseFrontmatter(createSource(text));
    return { fields: meta, body: text.slice(end) };
  } catch (fault) {
    if (!(fault instanceof MarkdownError)) throw fault;
    const [head = '', lines = ''] = /^\s*---[ \t]*\n([^]*?)^---[ \t]*$\n?/m.exec(text) ?? [];
    const fields: Fields = Object.assign({}, ...lines.split(fieldStart).map(readField));
    return { fields, body: text.slice(head.length), fault };
  }
}

function readField(lines: string): Fields {
  try {
    return parseFrontmatter(createSource(`---\n${lines.replace(/^\t+/gm, '  ')}---\n`)).meta;
  } catch {
    const [, key, value] = /^([\w-]+):(.*)/s.exec(lines) ?? [];
    return key ? { [key]: value!.trim() } : {};
  }
}
