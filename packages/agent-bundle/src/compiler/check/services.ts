import type { CheckContext } from './context.ts';

export function checkServices({ sources, modules, report }: CheckContext): void {
  for (const { file } of sources.services) {
    const { idle } = Object(modules.get(file)?.config) as { idle?: unknown };
    if (idle === undefined || (typeof idle === 'number' && idle > 0)) continue;
    const cause = `config.idle is ${JSON.stringify(idle)}.`;
    report('route-config-invalid', { file, cause, fix: 'Give a number of seconds above 0.' });
  }
}
