import type { Manifest } from '@agent-bundle/runtime/host';
import type { CheckContext } from './route-config.ts';

export function checkState({ sources: { state: file }, modules, report }: CheckContext): Manifest['state'] {
  if (file === undefined) return undefined;
  const facts = modules.get(file)?.state;
  return facts && 'cause' in facts ? void report('state-invalid', { file, ...facts }) : facts;
}
