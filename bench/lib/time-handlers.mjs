// Put in front of a module host's entry file. It times the plugin's handler before a tool call, until its promise
// settles. At the call that says "burst", it repeats that call many times over, as a script's tool calls would come.
import { appendFileSync as appendTimes } from 'node:fs';

export function timeHandlers(exported) {
  const samples = { step: [], burst: [] };
  async function time(kind, work) {
    const start = performance.now();
    const result = await work();
    samples[kind].push(performance.now() - start);
    return result;
  }
  function timed(name, handler) {
    if (!/^tool_call$|execute\.before$/.test(name)) return handler;
    return async (...args) => {
      const { input, args: given } = { ...args[0], ...args[1] };
      if (!(input ?? given).command.includes('burst')) return time('step', () => handler(...args));
      for (let count = 0; count < 1000; count++) await time('burst', () => handler(...args));
      appendTimes(process.env.HANDLER_TIMES, JSON.stringify(samples));
    };
  }
  const registering = (register) => (name, handler) => register(name, timed(name, handler));

  // Pi's extension is a function.
  if (typeof exported === 'function') return (pi) => exported({ ...pi, on: registering(pi.on) });
  return {
    ...exported,
    async server(input) {
      const hooks = Object.entries(await exported.server(input));
      return Object.fromEntries(hooks.map(([name, handler]) => [name, timed(name, handler)]));
    },
    setup: (host) =>
      exported.setup({ ...host, tool: host.tool && { ...host.tool, hook: registering(host.tool.hook) } }),
  };
}
