import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Host, isBuiltIn, type Target, toHost } from '@agent-bundle/hosts';
import { isToolEvent } from '@agent-bundle/runtime/host';
import { createJiti } from 'jiti';
import { buildFor } from '../../compiler/build.ts';
import { formatDiagnostic } from '../../compiler/diagnostics.ts';
import { createProject, type ScratchProject } from '../artifact/project.ts';
import { createSandbox, type Sandbox } from '../artifact/sandbox.ts';
import { commandChecks, guardChecks, hostChecks, moduleChecks, type Subject } from './checks.ts';

export interface HostUnderTest {
  /** The `test` function of any test runner. */
  test(name: string, run: () => Promise<void>): unknown;
  /** Its `runtime` and `module` are looked for from the current directory. */
  host: Target;
}

/**
 * Registers the tests that every host must pass. Each builds a probe plugin, and plays the host's simulator against it.
 *
 * @example
 * testHost({ test, host: toy });
 */
export function testHost({ test, host: target }: HostUnderTest): void {
  const host = toHost(target);
  const ofGuards = { ...guardChecks, ...(host.module ? moduleChecks : commandChecks) };
  const checks = { ...hostChecks, ...(host.capabilities.events['tool/before'] && ofGuards) };
  for (const [name, check] of Object.entries(checks)) {
    test(name, async () => {
      const [project, sandbox] = [createProbe(host), createSandbox()];
      try {
        const result = await buildFor(withRuntimeFound(host), project.root);
        if (!result.ok) throw new Error(result.diagnostics.map(formatDiagnostic).join('\n\n'));
        await check(subjectOf(host, project, sandbox));
      } finally {
        await sandbox.close().finally(project.remove);
      }
    });
  }
}

function withRuntimeFound(host: Host): Host {
  if (isBuiltIn(host.name)) return host;
  const find = (name: string): string => fileURLToPath(createJiti(resolve('agent-bundle.config.ts')).esmResolve(name));
  return { ...host, runtime: find(host.runtime), module: host.module && find(host.module) };
}

function createProbe({ name, capabilities }: Host): ScratchProject {
  const probe = JSON.stringify(join(import.meta.dirname, 'probe.js'));
  const route = (config: object): string =>
    `export { default } from ${probe};\nexport const config = ${JSON.stringify(config)};\n`;
  // Selecting by kind puts the host's own matcher to the test.
  const guard = { tools: ['shell', 'read', 'edit', 'mcp'], rewrites: true };
  const files: Record<string, string> = { 'src/mcp/probe/tools/who.ts': route({ description: 'Names its caller.' }) };
  for (const event of Object.keys(capabilities.events)) {
    files[`src/events/${event}.ts`] = route({ targets: [name], ...(event === 'tool/before' && guard) });
  }
  return createProject(files, { plugin: { name: 'probe', description: 'Tests a host.' } });
}

function subjectOf(host: Host, project: ScratchProject, sandbox: Sandbox): Subject {
  const plugin = sandbox.plugin(host, project.root);
  const { events } = host.capabilities;
  return {
    host,
    plugin,
    cwd: sandbox.repo,
    events: Object.entries(events) as Subject['events'],
    async fire(event, say, session = randomUUID()) {
      const file = join(sandbox.path, `${randomUUID()}.json`);
      // A host's own event may also be one of those that raise tool/before.
      const raisesGuard = events['tool/before']?.native.includes(events[event.name]!.native[0]!);
      const tool = isToolEvent(event.name) || raisesGuard ? { shell: 'true' } : undefined;
      const env = { PROBE_EVENT: event.name, PROBE_FILE: file, PROBE_SAY: JSON.stringify(say) };
      const result = await plugin.fire({ tool, ...event }, { session, env });
      return { ...result, ...(existsSync(file) && JSON.parse(readFileSync(file, 'utf8'))) };
    },
  };
}
