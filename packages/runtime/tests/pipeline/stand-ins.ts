import { anonymous, rootIdentity } from '../../src/identity/identity.ts';
import { answerHook } from '../../src/pipeline/hook.ts';
import { memoryMemos } from '../../src/pipeline/memos.ts';

export const say = (type, text = '', fields = {}) => ({ type, text, ...fields });
export const rewrite = (fields) => ({ type: 'rewrite', ...fields });

const readTool = (name, input) => ({ name, kind: name, input, command: input.command, files: input.files ?? [] });

/** A host whose payload is `{ tool, input, session, continued }`, and whose answer is the outcome as JSON. */
export const codec = {
  name: 'toy',
  capabilities: { events: {}, mcp: {} },
  readTool,
  decode(name, native) {
    const { tool, input, session = 'ada', continued, skip, support } = native;
    if (skip) return { skip };
    const event = { name, cwd: '/work', native, ...(tool && { tool: readTool(tool, input) }) };
    const identity = session ? rootIdentity('toy', session) : anonymous('It does not say.');
    const all = { context: true, rewrite: true, decisions: ['deny', 'ask', 'allow', 'continue'] };
    return { ...identity, event, continued, support: { ...all, ...support } };
  },
  encode: (outcome) => ({ code: 0, stdout: JSON.stringify(outcome), stderr: '' }),
  disableHint: (plugin) => `toy off ${plugin}`,
};

export const shell = (command, fields = {}) => ({ tool: 'shell', input: { command }, ...fields });

/**
 * A plugin whose routes are plain functions from the event to document nodes, by file name. A route with a config is
 * `{ ...config, render }`. `store` gives the runner's `lease` and `depart`, and turns notices on.
 */
export function toyPlugin(routes, store?, { name = 'demo', sharedMemos = undefined } = {}) {
  const memos = memoryMemos();
  const events = Object.entries(routes).map(([file, route]) => ({
    file,
    event: 'tool/before',
    onError: 'block',
    ...(typeof route === 'function' ? { render: route } : route),
  }));
  const manifest = { plugin: { name }, events, notices: Boolean(store) };
  const open = ({ event }) => ({
    ...store,
    render: async (route, options) => [(await route.render(event, options)) ?? []].flat(),
    rewrite: (rewritten) => (event = rewritten),
  });

  /** Resolves to the outcome, or to undefined for an empty answer. */
  async function send(event, payload) {
    const own = events.filter((route) => route.event === event);
    const hook = { event, routes: own.map(({ file }) => file), blocks: own.some(({ onError }) => onError === 'block') };
    const { stdout } = await answerHook(
      { manifest, codec, memos, sharedMemos, open },
      { hook, payload, cwd: '/work', env: {} },
    );
    return stdout ? JSON.parse(stdout) : undefined;
  }

  return { send, fire: (event, payload = {}) => send(event, Buffer.from(JSON.stringify(payload))) };
}

/** The outcome of one call before a tool runs. */
export const before = (routes, payload = shell('ls')) => toyPlugin(routes).fire('tool/before', payload);

export function fail(message) {
  throw new Error(message);
}
