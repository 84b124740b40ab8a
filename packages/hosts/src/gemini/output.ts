import type { Tool, ToolResult } from '@agent-bundle/runtime/host';
import { contentText, type Fields, fieldsOf } from '../common/fields.ts';

const rewriteNote = /\s*\[System\] Tool input parameters [^\n]* by a hook before execution\.$/;
const frame = /^<untrusted_context>\n([^]*?)\n<\/untrusted_context>$/gm;
const commandReport =
  /^Output: ([^]*?)(\nExit Code: -?\d+)?(\nSignal: .*)?(?:\nBackground PIDs: .*)?(?:\nProcess Group PGID: \d+)?$/;

/** A tool's own output, without the words that Gemini CLI puts around it for the model. */
export function readResult(native: Fields, { kind }: Tool): ToolResult {
  const { llmContent, error } = fieldsOf(native.tool_response);
  const text = contentText(llmContent).replace(rewriteNote, '').replace(frame, '$1');
  if (kind !== 'shell') return { ok: !error, output: text };
  const [, output, ...failures] = commandReport.exec(text) ?? [];
  // The command was cancelled, or still runs in the background.
  if (output === undefined) return { ok: error ? false : undefined, output: text };
  return { ok: !error && !failures.some(Boolean), output: output === '(empty)' ? '' : output };
}
