import { afterEach, expect, test } from '@rstest/core';
import { origins } from '../../src/worker/renderer/origin.ts';
import { createTurns } from '../../src/worker/renderer/turns.ts';

const { env, chdir, umask, exit } = process;
afterEach(() => {
  Object.assign(process, { chdir, umask, exit });
  Object.defineProperty(process, 'env', { value: env, writable: true });
  delete env.TOY_NAME;
});

const moveTo = (variables) => ({ key: JSON.stringify(variables), cwd: process.cwd(), variables });

/** Turns over this process, in the middle of a first request that has loaded the module `route`. */
function firstRequest() {
  const app = { routes: { broken: () => Promise.reject(new Error('Boom.')) }, providers: {}, modules: { own: {} } };
  const turns = createTurns(app, import.meta.filename, ({ turn }) => !turn.env);
  turns.prepare(moveTo({ TOY_NAME: 'ada' }), false);
  const turn = turns.begin();
  app.modules.route = {};
  return { app, turns, turn, loaded: () => Object.keys(app.modules) };
}

test('modules stay loaded after a request that changed nothing', () => {
  const { turns, loaded } = firstRequest();
  turns.prepare(undefined, false);
  expect([process.env.TOY_NAME, loaded()]).toEqual(['ada', ['own', 'route']]);
});

test.each([
  ['variable', () => (process.env.TOY_NAME = 'changed')],
  ['process.env', () => (process.env = {})],
  ['directory', () => process.chdir('/')],
  ['umask', () => process.umask(0o777)],
])('a changed %s is undone, and the modules that may count on it load again', (_name, change) => {
  const { turns, loaded } = firstRequest();
  const surroundings = () => [process.env.TOY_NAME, process.cwd(), process.umask()];
  const found = surroundings();
  change();
  turns.prepare(undefined, false);
  expect([surroundings(), loaded(), turns.spent]).toEqual([found, ['own'], undefined]);
});

test('another environment finds no variable, module or global of the last', () => {
  const { turns, loaded } = firstRequest();
  globalThis.toyCache = 'of ada';
  expect(turns.prepare(moveTo({}), false)).toBe(true);
  expect([process.env.TOY_NAME, loaded(), globalThis.toyCache]).toEqual([undefined, ['own'], undefined]);
});

test('another environment is refused while a job waits or a timer is left running', () => {
  const { turns } = firstRequest();
  expect(turns.prepare(moveTo({}), true)).toBe(false);
  const timer = setTimeout(() => {}, 60_000);
  expect(turns.prepare(moveTo({}), false)).toBe(false);
  clearTimeout(timer);
  expect(process.env.TOY_NAME).toBe('ada');
});

test('a module that threw as it loaded gets another try', async () => {
  const { app, turns, loaded } = firstRequest();
  await expect(app.routes.broken()).rejects.toThrow('Boom.');
  turns.prepare(undefined, false);
  expect(loaded()).toEqual(['own']);
});

test('a process whose built-ins were changed is spent once its modules must load again', () => {
  const { turns } = firstRequest();
  Math.toy = true;
  turns.distrustModules();
  turns.prepare(undefined, false);
  delete Math.toy;
  expect(turns.spent).toContain('must load again');
});

test('code that a request left behind keeps its own variables, and cannot move or end the process', () => {
  const { turns, turn } = firstRequest();
  process.env.TOY_NAME = 'left';
  turns.end();
  origins.run({ turn }, () => {
    expect(process.env.TOY_NAME).toBe('left');
    expect(() => process.chdir('/')).toThrow('would disturb');
    expect(() => process.exit(3)).toThrow('It called process.exit(3)');
  });
  expect(process.env.TOY_NAME).toBe('ada');
});
