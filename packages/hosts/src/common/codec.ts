import type { HookCall, Skip } from '@agent-bundle/runtime/host';
import type { Codec } from '../host.ts';
import { hookOutput, jsonAnswer } from './answer.ts';
import { type EventReaders, type ParentFinder, readEvent, toHookCall } from './event.ts';
import { describeTool, type ToolTable } from './tools.ts';

type Decoding = Parameters<Codec['decode']>;

/** What differs among the hosts whose payloads and answers are like Claude Code's. */
export interface CodecTable extends Omit<Codec, 'readTool' | 'decode' | 'encode'> {
  host: string;
  tools: ToolTable<string>;
  readResult: EventReaders['readResult'];
  /** Absent if every prompt is the person's. */
  isSynthetic?: EventReaders['isSynthetic'];
  /** Absent if payloads name no subagent. */
  findParent?: ParentFinder;
  /** Sees a payload first. It gives the reason why that is no event for routes, or throws if it is unusable. */
  skips?(...decoding: Decoding): string | Skip | undefined;
  /** Adds what only this host tells. */
  amend?(call: HookCall, hook: Decoding[2]): HookCall;
  /** `hookOutput` as JSON, by default. */
  encode?: Codec['encode'];
}

/** Makes a host's `codec` from its table. */
export function claudeLikeCodec(table: CodecTable): Codec {
  const { host, tools, readResult, isSynthetic = () => false, findParent, skips, amend, ...own } = table;
  const readTool: Codec['readTool'] = (name, input, cwd) => describeTool(tools, name, input, cwd);
  return {
    readTool,
    decode(name, native, hook) {
      const skip = skips?.(name, native, hook);
      if (skip) return typeof skip === 'string' ? { skip } : skip;
      const call = toHookCall(host, readEvent(name, native, { readTool, readResult, isSynthetic }), findParent);
      return amend?.(call, hook) ?? call;
    },
    encode: (outcome, target) => jsonAnswer(hookOutput(outcome, target)),
    ...own,
  };
}
