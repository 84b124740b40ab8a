import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createPresenter, loadComponents } from '@agent-bundle/markdown';
import { messageOf } from '@agent-bundle/runtime/platform';
import { entryKinds, type TraceEntry } from '../trace/model.ts';
import { addresseeOf, shortName } from './view/names.ts';
import type { Present } from './view/typeset.ts';

const defaultsFolder = fileURLToPath(new URL('../../presentations', import.meta.url));

/** Reads the presentation files, once. A project's own outranks the default, which steps in wherever that one fails. */
export function loadPresentations(root: string): Present {
  const names = entryKinds.map(componentFor);
  const preferred = createPresenter(loadComponents([join(root, 'src/components'), defaultsFolder], names));
  const fallback = createPresenter(loadComponents([defaultsFolder]));

  return async (entry) => {
    const [name, props] = [componentFor(entry.kind), propsOf(entry)];
    try {
      return (await preferred(name, props)).children;
    } catch (error) {
      return [{ type: 'code', value: messageOf(error) }, ...(await fallback(name, props)).children];
    }
  };
}

function componentFor(kind: string): string {
  return `Session.Message.${kind[0]!.toUpperCase()}${kind.slice(1)}`;
}

function propsOf(entry: TraceEntry): Record<string, unknown> {
  const ms = entry.timings.reduce((total, timing) => total + timing.ms, 0);
  return {
    ...entry,
    by: shortName(entry.actor?.id ?? entry.host),
    ms: Number(ms.toFixed(ms < 10 ? 1 : 0)),
    ...(entry.kind === 'notice' && { to: addresseeOf(entry) }),
  };
}
