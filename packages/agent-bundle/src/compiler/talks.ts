import type { Manifest } from '@agent-bundle/runtime/host';
import { getsHandle, takesMember } from './defer.ts';
import { analysis, authorsModules, isInstalled } from './source.ts';

export type Talks = NonNullable<Manifest['talks']>;

/** Many things are called `model`. So it counts only beside a use of its own, or taken straight from the handle. */
function signsOf(name: Talks[number], methods: string) {
  const signs = [
    String.raw`\.(${methods})\b|\{[^{}]*\b(${methods})\b[^{}]*\}\s*=[^=>]|\b${name}\.available`,
    String.raw`\b${name}\b[^{}]*\}\s*=\s*(await agent|useAgent)\(|\b(agent|useAgent)\(\)\)?\.${name}\b`,
  ];
  return { name, isTaken: takesMember(name), isUsed: analysis(new RegExp(signs.join('|')), () => true) };
}

const members = [signsOf('transcript', 'messages|usage'), signsOf('model', 'ask')];
const knowsRuntime = analysis(/@agent-bundle\/runtime/, () => true);

/** Which of `transcript` and `model` the code among these files uses. */
export function findTalks(files: string[], hasProviders: boolean): Talks {
  const modules = authorsModules(files).filter((file) => !isInstalled(file) || knowsRuntime(file));
  const used = members.filter(({ isTaken, isUsed }) => modules.some(isTaken) && modules.some(isUsed));
  return used.length > 0 && (hasProviders || modules.some(getsHandle)) ? used.map(({ name }) => name) : [];
}
