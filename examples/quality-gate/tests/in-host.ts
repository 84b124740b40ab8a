import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@rstest/core';
import { createSandbox, type HostHome, runHost } from 'agent-bundle/test';

/** Has a real host edit a file, hear of a type error, and try to stop while the tests fail. */
export async function passGateIn(
  host: Parameters<typeof runHost>[0],
  { home, canContinue = true }: { home?: HostHome; canContinue?: boolean } = {},
): Promise<void> {
  const sandbox = createSandbox();
  const { repo } = sandbox;
  writeFileSync(join(repo, 'format.sh'), 'echo "// formatted" >>"$1"');
  const env = {
    QUALITY_GATE_FORMAT_COMMAND: 'sh format.sh',
    // It ends only after the agent's next step, which a check in front of the answer would never see.
    QUALITY_GATE_TYPECHECK_COMMAND: 'until [ -f next ]; do sleep 0.05; done; echo TS$((2000 + 322)); exit 1',
    QUALITY_GATE_TEST_COMMAND: 'cat fixed',
  };
  try {
    const run = await runHost(host, {
      home,
      plugin: join(import.meta.dirname, '../artifact', typeof host === 'string' ? host : host.name),
      cwd: repo,
      env,
      steps: [
        { write: 'a.ts', content: 'let a;\n' },
        { shell: 'touch next' },
        ...Array.from({ length: 30 }, () => ({
          choose: ({ received }: { received: string }) =>
            received.includes('TS2322') ? { wait: () => {} } : { shell: 'sleep 0.3' },
        })),
        { say: 'All done.' },
        { shell: 'touch fixed' },
      ],
    });
    expect(readFileSync(join(repo, 'a.ts'), 'utf8')).toBe('let a;\n// formatted\n');
    expect(run.steps[0]?.received).toContain('The formatter changed a.ts.');
    expect(run.received).toContain('TS2322');
    if (!canContinue) return expect(run.shown).toMatch(/cannot keep the agent at work.*The tests fail/s);
    expect(run.steps.at(-2)?.received).toContain('The tests fail.');
    expect(run.steps.at(-1)?.requests).toHaveLength(1);
    expect(existsSync(join(repo, 'fixed'))).toBe(true);
  } finally {
    await sandbox.close();
  }
}
