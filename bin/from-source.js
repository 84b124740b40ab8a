#!/usr/bin/env node
// What `npx <git url>` runs. A repository holds no `dist`, so the first run builds the packages where they lie.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');

if (!existsSync(join(root, 'packages/agent-bundle/dist/cli/bundled'))) {
  console.error('Building agent-bundle from its source, once.');
  // These describe the command that started this one, and would steer the nested ones.
  const outer = /^npm_(config_(package|call|prefix|local_prefix|global)|package_.*)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)));
  // Package managers leave the lockfile out of a git dependency.
  for (const step of ['install --no-frozen-lockfile --ignore-scripts', 'run build']) {
    execSync(`npm run -s pnpm -- --filter "agent-bundle..." ${step}`, { cwd: root, env, stdio: ['ignore', 2, 2] });
  }
}
await import('../packages/agent-bundle/bin/agent-bundle.js');
