import { readFileSync } from 'node:fs';
import type { Files } from '@agent-bundle/hosts';
import { runtimeFiles } from '@agent-bundle/runtime/host';
import { full } from 'acorn-walk';
import { programFile } from '../programs/prebuilt.ts';
import { analysis, authorsModules, keyOf, textOf } from './source.ts';

export function wakeFiles(wakers: Files): Files {
  const waiter = Object.keys(wakers).length > 0 && { [runtimeFiles.waiter]: readFileSync(programFile('waiter')) };
  return { [runtimeFiles.wakes]: readFileSync(programFile('wakes')), ...wakers, ...waiter };
}

/** Whether the author's code among these files may ask for a wake. Options travel, so any such key counts. */
export function usesWake(files: string[]): boolean {
  return authorsModules(files).some(setsWake);
}

const setsWake = analysis(/\bwake\b/, (program) => {
  let isSet = !program;
  if (program) {
    full(program, (node) => {
      const [target, value] =
        node.type === 'Property'
          ? [node, node.value]
          : node.type === 'AssignmentExpression'
            ? [node.left, node.right]
            : [];
      if (target && value && keyOf(target) === 'wake' && textOf(value) !== 'false') isSet = true;
    });
  }
  return isSet;
});
