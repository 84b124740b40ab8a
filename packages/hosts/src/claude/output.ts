import { contentText, fieldsOf } from '../common/fields.ts';

interface Output {
  text: string;
  /** Gives the result with another output. Absent if it has no output to replace. */
  replace?(text: string): unknown;
}

function blocks(text: string): object[] {
  return [{ type: 'text', text }];
}

/** Each tool has its own shape of result, and Claude Code ignores a replacement in any other. */
export function outputOf(response: unknown): Output {
  if (typeof response === 'string') return { text: response, replace: (text) => text };
  if (Array.isArray(response)) return { text: contentText(response), replace: blocks };
  const fields = fieldsOf(response);
  const file = fieldsOf(fields.file);
  if ('stdout' in fields) {
    const text = [fields.stdout, fields.stderr].filter(Boolean).join('\n');
    return { text, replace: (stdout) => ({ ...fields, stdout, stderr: '' }) };
  }
  if (typeof file.content === 'string') {
    return { text: file.content, replace: (content) => ({ ...fields, file: { ...file, content } }) };
  }
  if (Array.isArray(fields.content)) {
    return { text: contentText(fields.content), replace: (text) => ({ ...fields, content: blocks(text) }) };
  }
  const key = ['content', 'result'].find((each) => typeof fields[each] === 'string');
  if (!key || 'filePath' in fields) return { text: contentText(response) };
  return { text: contentText(fields[key]), replace: (text) => ({ ...fields, [key]: text }) };
}
