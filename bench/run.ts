import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';

const folder = join(import.meta.dirname, 'suites');
const all = readdirSync(folder).map((file) => basename(file, '.ts'));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;

const unknown = chosen.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark "${unknown.join('", "')}". Choose from: ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of chosen) {
  console.log(`\n## ${name}`);
  const suite = (await import(join(folder, `${name}.ts`))) as { default(): Promise<void> };
  await suite.default();
}
