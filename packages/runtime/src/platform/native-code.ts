import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeProblem } from './problems.ts';

/** Among the packages that ship whole. It lists where the native code of each package runs. */
export const nativeCodeFile = 'node_modules/native.json';

/**
 * Explains an error that came from the files shipped in `folder`, if some of them are for another platform.
 * Nothing is refused beforehand, because many packages do without their addon.
 */
export function explainForeignCode(folder: string, error: Error): string | undefined {
  const file = join(folder, nativeCodeFile);
  const isFromThere = /node_modules/.test(error.stack ?? '') || 'syscall' in error;
  if (!isFromThere || !existsSync(file)) return undefined;
  const platform = `${process.platform}-${process.arch}`;
  const here = `${platform}-${process.versions.modules}`;
  const foreign = Object.entries<string[]>(JSON.parse(readFileSync(file, 'utf8')))
    .filter(([, platforms]) => !platforms.includes(platform) && !platforms.includes(here))
    .map(([name, platforms]) => `${name} for ${platforms.join(', ')}`);
  if (foreign.length === 0) return undefined;
  return describeProblem('platform-unsupported', `This is ${here}, and the plugin has ${foreign.join(', and ')} only.`);
}
