/** A plugin with two services, and routes that run what a test asks of them. */
export const counting = {
  'src/services/slow-start.ts': `import { existsSync } from 'node:fs';
    export const config = { idle: 0.2 };
    export default async function slowStart({ onClose }) {
      if (existsSync('broken')) throw new Error('The index is broken.');
      onClose(async () => (await import('node:fs')).writeFileSync('closed', ''));
      return { pid: () => process.pid };
    }`,
  'src/services/counter.ts': `import { spawn } from 'node:child_process';
import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import { openDatabase } from '@agent-bundle/runtime/database';
export default async function counter({ root }) {
  appendFileSync(root + '/starts', process.pid + '\\n');
  let count = 0;
  return {
    fail() { throw Object.assign(new RangeError('No such shelf.'), { code: 'E_SHELF' }); },
    next: () => ++count,
    echo: (value) => value,
    unsendable: () => () => {},
    hang: () => new Promise(() => {}),
    blockUntil(file) { writeFileSync('blocked', ''); while (!existsSync(file)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10); return ++count; },
    crash: () => new Promise(() => setTimeout(() => { throw new Error('Out of the blue.'); })),
    family: () => ({
      keeper: process.ppid,
      service: process.pid,
      child: spawn('sleep', ['600']).pid,
      detached: spawn('sleep', ['600'], { detached: true }).pid,
    }),
    store: async () => (await openDatabase('counts', { migrations: ['CREATE TABLE counts (n)'] })).prepare('INSERT INTO counts VALUES (1)').run().lastInsertRowid,
  };
}`,
  'src/services/helper.ts': `export const AsyncFunction = new Function('return (async () => {}).constructor')();`,
  'src/run.ts': `import { agent } from '@agent-bundle/runtime';
    import { AsyncFunction } from './services/helper.ts';
    export async function run(code) {
      const { services, defer } = await agent();
      return '=' + JSON.stringify(await new AsyncFunction('services', 'defer', 'return ' + code)(services, defer));
    }`,
  'src/events/prompt/submit.ts': `import { run } from '../../run.ts';
    export default ({ event }) => (event.prompt.startsWith('run ') ? run(event.prompt.slice(4)) : null);`,
  'src/events/tool/before.ts': `import { run } from '../../run.ts';
    export const config = { tools: ['shell'], timeout: 1, onError: 'continue' };
    export default ({ event }) => (event.tool.command.startsWith('run ') ? run(event.tool.command.slice(4)) : null);`,
  'src/events/tool/after.ts': `import { run } from '../../run.ts';
    export default () => run('Promise.all([services.counter.next(), services.counter.store()])');`,
};
