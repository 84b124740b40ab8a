import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';

const names = readdirSync('cases');
const sandbox = createSandbox();
const copy = join(sandbox.path, 'copy');
let inNode;

beforeAll(async () => {
  const loaders = `{ ${names.map((name) => `'${name}': () => import('./cases/${name}')`).join()} }`;
  const project = createProject(
    {
      ...Object.fromEntries(names.map((name) => [`src/cases/${name}`, readFileSync(`cases/${name}`)])),
      'package.json': readFileSync('pinned/package.json'),
      'src/run.js': `export const run = async (name) => JSON.stringify(await (await ${loaders}[name]()).default());`,
      'src/events/prompt/submit.ts': `import { run } from '../../run.js';
        export const config = { timeout: 60 };
        export default ({ event }) => run(event.prompt);`,
      'all.js': `import { run } from './src/run.js';
        const answers = {};
        for (const name of process.argv.slice(2)) answers[name] = await run(name);
        console.log(JSON.stringify(answers));`,
    },
    { targets: ['claude'] },
  );
  try {
    rmSync(join(project.root, 'node_modules'));
    symlinkSync(resolve('pinned/node_modules'), join(project.root, 'node_modules'), 'junction');
    await project.build();
    cpSync(join(project.root, 'artifact'), join(copy, 'artifact'), { recursive: true });
    inNode = JSON.parse(execFileSync(process.execPath, ['all.js', ...names], { cwd: project.root, encoding: 'utf8' }));
  } finally {
    project.remove();
  }
});
afterAll(() => sandbox.close());

test.each(names)('%s answers in a copied plugin as it does in Node', async (name) => {
  const { context, message } = await sandbox.plugin('claude', copy).fire(events.promptSubmit(name));
  expect(context ?? message).toBe(inNode[name]);
});
