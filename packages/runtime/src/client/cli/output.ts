import { type AgentDocument, type DocumentNode, modelText } from '../../document/nodes.ts';
import { controls, printable } from '../../platform/terminal.ts';

export interface Output {
  code: number;
  stdout: string;
  stderr: string;
}

export const exitCodes = { done: 0, failed: 1, usage: 2 } as const;

/** Text as whole lines that no terminal obeys. A pipe gets the same, because most pipes end at one. */
export function asLines(text: string): string {
  return text && printable(text.replaceAll('\r\n', '\n')).replace(/\n?$/, '\n');
}

/** What a route's document prints. With `asJson` that is one line, which holds the exact data. */
export function printDocument(document: AgentDocument, asJson: boolean): Output {
  const ofType = (...types: DocumentNode['type'][]): AgentDocument =>
    document.filter(({ type }) => types.includes(type));
  const [errors, remarks] = [ofType('error'), ofType('error', 'warning', 'message')];
  const content = document.filter((node) => node.type !== 'result' && !remarks.includes(node));
  const data = ofType('result').at(-1) ?? ofType('json').at(-1);
  const ending = { code: errors.length > 0 ? exitCodes.failed : exitCodes.done, stderr: asLines(textOf(remarks)) };
  if (!asJson) return { ...ending, stdout: asLines(textOf(content) || textOf(ofType('result'))) };
  const described = errors.length > 0 ? { error: textOf(errors) } : { text: textOf(content) };
  return { ...ending, stdout: jsonLine(data && 'value' in data ? data.value : described) };
}

function textOf(nodes: AgentDocument): string {
  const texts = nodes.map((node) => {
    if ('value' in node) return JSON.stringify(node.value, null, 2);
    return node.type === 'message' ? node.text : modelText(node);
  });
  return texts.filter(Boolean).join('\n');
}

function jsonLine(value: unknown): string {
  const escape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value ?? null).replace(controls, escape)}\n`;
}
