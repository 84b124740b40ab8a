// Put in front of a module host's entry file. It times every function that the plugin hands to the host, until that
// function's promise settles. Each line of HANDLER_TIMES is the sum for one tool call, and what lies before the next.
import { appendFileSync as appendTimes } from 'node:fs';

export function timeHandlers(exported) {
  let sum;
  const timed =
    (name, handler) =>
    async (...args) => {
      if (/^tool_call$|execute\.before$/.test(name)) {
        const last = sum;
        sum = 0;
        if (last !== undefined) setTimeout(() => appendTimes(process.env.HANDLER_TIMES, `${last}\n`), 5);
      }
      const start = performance.now();
      try {
        return await handler(...args);
      } finally {
        if (sum !== undefined) sum += performance.now() - start;
      }
    };
  const registering = (register) => (name, handler) => register(name, timed(name, handler));

  // Pi's extension is a function.
  if (typeof exported === 'function') return (pi) => exported({ ...pi, on: registering(pi.on) });
  const withTimedHooks = (part) => part && { ...part, hook: registering(part.hook) };
  return {
    ...exported,
    async server(input) {
      const hooks = Object.entries(await exported.server(input));
      return Object.fromEntries(hooks.map(([name, handler]) => [name, timed(name, handler)]));
    },
    setup(host) {
      const parts = ['tool', 'permission', 'session'].map((name) => [name, withTimedHooks(host[name])]);
      return exported.setup({ ...host, ...Object.fromEntries(parts) });
    },
  };
}
