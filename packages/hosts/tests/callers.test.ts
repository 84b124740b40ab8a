import { findCaller, noteCaller, noteDenial } from '@agent-bundle/runtime/pipeline';
import { type HookCall, memoryMemos } from '@agent-bundle/runtime/host';
import { afterEach, expect, rs, test } from '@rstest/core';
import { processJoin } from '../src/common/process-join.ts';
import { hosts } from '../src/index.ts';

const { codec } = hosts.claude;

afterEach(() => void rs.useRealTimers());

/** Claude Code with a model that gives every call one id. */
function reusingIds() {
  const memos = memoryMemos();
  function hook(agent: string, input: object, pid = '7'): HookCall {
    const tool = { tool_name: 'mcp__plugin_p_app__who', tool_input: input, tool_use_id: 'call_0' };
    const payload = { session_id: 's', agent_id: agent, cwd: '/', ...tool };
    return codec.decode('tool/before', payload, { memos, env: { CLAUDE_PID: pid } }) as HookCall;
  }
  return {
    announce: (agent: string, input = {}, pid?: string) => noteCaller(memos, 'claude', hook(agent, input, pid), '/'),
    deny: (agent: string) => noteDenial(memos, 'claude', hook(agent, {})),
    who(input = {}) {
      const request = { server: 'app', tool: 'who', input, meta: { 'claudecode/toolUseId': 'call_0' }, hostPid: 7 };
      const { actor } = findCaller({ codec, memos } as never, request).identity;
      return actor.available ? actor.value.id : 'nobody';
    },
  };
}

test('calls that wait at once are told apart by their arguments', () => {
  const { announce, who } = reusingIds();
  announce('a', { n: 1 });
  announce('b', { n: 2 });
  expect([who({ n: 1 }), who({ n: 2 })]).toEqual(['claude:s:a', 'claude:s:b']);
});

test('a call that no hook announced takes no waiting identity', () => {
  const { announce, who } = reusingIds();
  announce('elsewhere', {}, '8');
  expect(who()).toBe('nobody');
  announce('a', { n: 1 });
  expect([who({ n: 2 }), who({ n: 1 })]).toEqual(['nobody', 'claude:s:a']);
});

test('a call with a new id keeps its caller when a hook rewrites its arguments', () => {
  const { announce, who } = reusingIds();
  announce('a', { n: 1 });
  expect(who({ n: 2 })).toBe('claude:s:a');
});

test('a call that this plugin denied costs no later caller its name, whichever hook was first', () => {
  const { announce, deny, who } = reusingIds();
  announce('a');
  deny('a');
  deny('b');
  announce('b');
  announce('c');
  expect(who()).toBe('claude:s:c');
});

test('a call that somebody else denied blurs callers for a minute', () => {
  rs.useFakeTimers();
  const { announce, who } = reusingIds();
  announce('denied');
  announce('a');
  expect(who()).toBe('nobody');
  rs.advanceTimersByTime(61_000);
  announce('a');
  expect(who()).toBe('claude:s:a');
});

test('on Windows, where no process id is shared, two sessions are told apart by their arguments or not at all', () => {
  const memos = memoryMemos();
  const join = (pid) => processJoin(pid, 'mcp_app_who', true, 'win32');
  const gemini = { ...hosts.gemini.codec, identifyCaller: () => join(undefined) };
  function announce(session_id: string, input: object) {
    const payload = {
      session_id,
      cwd: '/',
      tool_name: 'mcp_app_who',
      tool_input: { ...input, wait_for_previous: true },
    };
    const call = gemini.decode('tool/before', payload, { memos, env: { AGENT_BUNDLE_HOST_PID: '1' } }) as HookCall;
    noteCaller(memos, 'gemini', { ...call, join: { ...join(1), input: call.join!.input } }, '/');
  }
  const who = (input: object) =>
    findCaller({ codec: gemini, memos } as never, { server: 'app', tool: 'who', input, meta: {} }).identity.session;

  announce('a', { n: 1 });
  announce('b', { n: 2 });
  expect([who({ n: 2 }), who({ n: 1 })]).toMatchObject([{ value: { id: 'b' } }, { value: { id: 'a' } }]);
  announce('a', {});
  announce('b', {});
  expect([who({}), who({})]).toMatchObject([{ available: false }, { available: false }]);
});
