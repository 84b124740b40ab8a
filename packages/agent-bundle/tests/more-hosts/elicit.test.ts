import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from '@rstest/core';
import { createProject, createSandbox, opencode2 } from 'agent-bundle/test';
import { openSession, until } from '../hosts/suites/open-session.ts';
import { homeWith } from '../hosts/suites/subject.ts';

const tool = `import { agent } from '@agent-bundle/runtime';
  import { z } from 'zod';
  export const config = { description: 'Asks.', timeout: 90 };
  export default async () =>
    JSON.stringify(await (await agent()).elicit('Deploy where?', z.object({ stage: z.enum(['test', 'live']) })));`;
const project = createProject({ 'src/mcp/office/tools/ask.ts': tool }, { targets: ['copilot', 'opencode'] });
const sandbox = createSandbox();
beforeAll(project.build, 60_000);
afterAll(() => sandbox.close().then(project.remove));

test.each([
  ['copilot', 'copilot'],
  ['opencode', opencode2],
])(
  '%s shows the form in its terminal, and the tool gets the choice',
  async (name, host) => {
    const home = await homeWith(host);
    onTestFinished(home.close);
    await home.install(host, join(project.root, 'artifact', name));
    const session = await openSession(home, host, { cwd: sandbox.repo, steps: [{ mcp: 'office/ask' }] });
    await until(() => session.output.stdout.includes('Deploy'));
    const pressing = setInterval(() => session.input.write('\r'), 500);
    await until(() => session.transcript().steps[0].result).finally(() => clearInterval(pressing));
    expect(JSON.parse(session.transcript().steps[0].result)).toMatchObject({
      action: 'accept',
      value: { stage: 'test' },
    });
  },
  180_000,
);
