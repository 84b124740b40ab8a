import { isDeepStrictEqual } from 'node:util';
import {
  type CommandCall,
  type CommandHook,
  emptyVerdict,
  isStopEvent,
  takesDecision,
  type Verdict,
} from '@agent-bundle/runtime/host';
import { outputOf } from '../claude/output.ts';
import { contentText, type Fields } from '../common/fields.ts';
import { type HookOutput, readOutput } from './output.ts';
import type { Ending } from './process.ts';

/** What one hook said. Its `input` is in Claude Code's terms. */
export interface Said extends Verdict {
  /** It asked for the turn to end. */
  halts?: boolean;
}

/** Claude Code sends an agent back to work this often in a row, unless it uses a tool in between. */
const maxContinuations = 8;

const takesPlainText = ['SessionStart', 'UserPromptSubmit'];

/** What a hook's ending means in Claude Code. */
export function readEnding(hook: CommandHook, ending: Ending, payload: Fields, call: CommandCall): Said {
  const { code, stdout, stderr, failure } = ending;
  const { text, json, mistake } = failure ? { mistake: failure } : readOutput(stdout, hook.event);
  const { decision, reason, systemMessage, hookSpecificOutput: own = {} } = json ?? {};
  const { name } = call.event;
  const said: Said = emptyVerdict();

  /** Each event has its own meaning for a block. */
  function block(why: string): void {
    if (takesDecision(name)) said.deny.push(why);
    else if (isStopEvent(name)) said.continue.push({ route: call.route.file, reason: why, max: maxContinuations });
    else if (name === 'tool/after') said.context.push(why);
    else said.messages.push(why);
  }

  const ruling = rulingOf(hook.event, own);
  if (ruling?.kind === 'deny') block(ruling.reason || reason || 'Blocked by hook');
  else if (decision === 'block' && (takesDecision(name) || isStopEvent(name) || name === 'tool/after'))
    block(reason || 'Blocked by hook');
  else if (code === 2 && !failure) block(stderr.trim() || `[${hook.command}]: No stderr output`);
  else if (ruling) said[ruling.kind].push(ruling.reason || reason || `Decided by ${call.route.file}.`);
  else if (decision === 'approve' && name === 'tool/before') said.allow.push(reason || 'Approved by hook');

  const cause = code === 2 && !failure ? undefined : (mistake ?? (code === 0 || json ? undefined : crashOf(ending)));
  if (cause) {
    call.onError(`[${hook.command}] ${cause}`);
    const told = `A ${hook.event} hook of the ${call.manifest.plugin.name} plugin failed: [${hook.command}] ${cause}`;
    if (hook.onFailure === 'block' && takesDecision(name)) block(told);
    else said.messages.push(told);
  }

  if (systemMessage) said.messages.push(systemMessage);
  if (text && code === 0 && takesPlainText.includes(hook.event)) said.context.push(text);
  // On a stop event, context makes the model go on.
  if (own.additionalContext) {
    if (isStopEvent(name)) block(own.additionalContext);
    else said.context.push(own.additionalContext);
  }
  const input = name === 'permission/request' ? own.decision?.updatedInput : name === 'tool/before' && own.updatedInput;
  if (input && !isDeepStrictEqual(input, payload.tool_input)) said.input = input;
  if (hook.event === 'PostToolUse') said.output = newOutput(own, payload);

  if (json?.continue === false) {
    // No answer ends another host's turn. So what comes next is refused, or the model is asked to stop.
    const why = json.stopReason || 'A hook ended the turn.';
    said.halts = true;
    said.messages.push(why);
    if (name === 'prompt/submit') said.deny.push(why);
    else if (takesDecision(name) || name === 'tool/after') block(`${why}\nStop here, and use no more tools.`);
  }
  return said;
}

function rulingOf(
  event: string,
  { permissionDecision, permissionDecisionReason, decision }: NonNullable<HookOutput['hookSpecificOutput']>,
): { kind: 'allow' | 'deny' | 'ask'; reason: string | undefined } | undefined {
  if (event === 'PermissionRequest') return decision?.behavior && { kind: decision.behavior, reason: decision.message };
  if (event !== 'PreToolUse' || !permissionDecision) return undefined;
  // A deferred call waits for someone to look at it, and only a question does that elsewhere.
  return { kind: permissionDecision === 'defer' ? 'ask' : permissionDecision, reason: permissionDecisionReason };
}

function crashOf({ code, stderr }: Ending): string {
  const how = code === null ? 'A signal ended it.' : `It exited with code ${code}.`;
  return `${how} ${stderr.trim().slice(-1000)}`.trim();
}

/** Claude Code takes a new result only in the tool's own shape. An MCP tool's has any. */
function newOutput(own: NonNullable<HookOutput['hookSpecificOutput']>, payload: Fields): string | undefined {
  const isMcp = String(payload.tool_name).startsWith('mcp__');
  const result = own.updatedToolOutput ?? (isMcp ? own.updatedMCPToolOutput : undefined);
  if (result === undefined || (!isMcp && typeof result !== typeof payload.tool_response)) return undefined;
  return typeof result === 'object' ? outputOf(result).text : contentText(result);
}

/** What a hook that nobody waited for has to tell the model. */
export function lateContext(hook: CommandHook, { code, stdout, stderr, failure }: Ending): string {
  if (failure) return '';
  const { systemMessage, hookSpecificOutput } = readOutput(stdout, hook.event).json ?? {};
  const refusal = `A ${hook.event} hook exited with code 2 in the background: ${stderr.trim() || stdout.trim()}`;
  return [hookSpecificOutput?.additionalContext, systemMessage, code === 2 && refusal].filter(Boolean).join('\n\n');
}
