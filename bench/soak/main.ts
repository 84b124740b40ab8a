import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { soak } from './soak.ts';

const { values } = parseArgs({
  options: {
    events: { type: 'string', default: '100000' },
    seed: { type: 'string', default: '1' },
    disk: { type: 'string' },
  },
});

if (values.disk) {
  const violations = await soak({ events: Number(values.events), seed: Number(values.seed), disk: values.disk });
  console.log(violations.length === 0 ? 'Every promise held.' : violations.slice(0, 50).join('\n'));
  process.exitCode = violations.length === 0 ? 0 : 1;
} else {
  // It starts itself again with a disk of its own, which it can fill without harm to the machine.
  const disk = mkdtempSync(join(tmpdir(), 'ab-soak-'));
  const self = ['jiti', 'soak/main.ts', ...process.argv.slice(2)];
  const mount = 'mount -t tmpfs -o size=256m soak "$0" && exec "$@" --disk "$0"';
  const { status } = spawnSync('unshare', ['-Urm', 'sh', '-c', mount, disk, ...self], { stdio: 'inherit' });
  rmdirSync(disk);
  process.exitCode = status ?? 1;
}
