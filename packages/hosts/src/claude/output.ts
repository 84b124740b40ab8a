import { contentText, type Fields, fieldsOf, textOf } from '../common/fields.ts';

/** Each tool has its own shape of result, and Claude Code ignores a replacement in any other. */
interface OutputShape {
  matches(response: Fields): boolean;
  read(response: Fields): string;
  replace(response: Fields, text: string): Fields;
}

function blocks(text: string): Fields[] {
  return [{ type: 'text', text }];
}

function textAt(key: string): OutputShape {
  return {
    matches: (response) => typeof response[key] === 'string' && !('filePath' in response),
    read: (response) => textOf(response[key]),
    replace: (response, text) => ({ ...response, [key]: text }),
  };
}

const shapes: OutputShape[] = [
  {
    matches: (response) => 'stdout' in response,
    read: ({ stdout, stderr }) => [stdout, stderr].filter(Boolean).join('\n'),
    replace: (response, stdout) => ({ ...response, stdout, stderr: '' }),
  },
  {
    matches: ({ file }) => typeof fieldsOf(file).content === 'string',
    read: ({ file }) => textOf(fieldsOf(file).content),
    replace: (response, content) => ({ ...response, file: { ...fieldsOf(response.file), content } }),
  },
  {
    matches: ({ content }) => Array.isArray(content),
    read: ({ content }) => contentText(content),
    replace: (response, text) => ({ ...response, content: blocks(text) }),
  },
  textAt('content'),
  textAt('result'),
];

export function readOutput(response: unknown): string {
  const fields = fieldsOf(response);
  return shapes.find((shape) => shape.matches(fields))?.read(fields) ?? contentText(response);
}

/** The result with `text` as its output, or undefined if it has no output to replace. */
export function replaceOutput(response: unknown, text: string): unknown {
  if (Array.isArray(response)) return blocks(text);
  if (typeof response === 'string') return text;
  const fields = fieldsOf(response);
  return shapes.find((shape) => shape.matches(fields))?.replace(fields, text);
}
