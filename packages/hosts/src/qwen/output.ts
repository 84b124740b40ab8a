import type { Tool, ToolResult } from '@agent-bundle/runtime/host';
import { contentText, type Fields, fieldsOf, textOf } from '../common/fields.ts';

const commandReport =
  /^Directory: .*\nOutput: ([^]*)\nError: [^]*?\nExit Code: (.*)\nSignal: .*\nProcess Group PGID: /m;

/** A tool's own output, without the words that Qwen Code puts around it for the model. */
export function readResult(native: Fields, { kind, command = '' }: Tool): ToolResult {
  const hasFailed = native.hook_event_name === 'PostToolUseFailure';
  const { llmContent } = fieldsOf(native.tool_response);
  const text = hasFailed ? textOf(native.error) : contentText(llmContent);
  if (kind !== 'shell') return { ok: !hasFailed, output: text };
  const [, output, code] = commandReport.exec(text.replace(`Command: ${command}\n`, '')) ?? [];
  // The command was cancelled, or still runs in the background.
  if (output === undefined) return { ok: hasFailed ? false : undefined, output: text };
  return { ok: code === '0', output: output === '(empty)' ? '' : output };
}
