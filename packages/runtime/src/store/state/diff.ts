import { findGaps, type Gap } from './align.ts';
import type { Drafts } from './draft.ts';
import { copyJson, isContainer, isPlainObject, type Path } from './json.ts';
import type { Patch } from './patches.ts';

/** A splice puts a state in format 2, so it is used only where it saves writing more items than this. */
const rewrittenItems = 32;

/** The patches that turn a state into what a reducer made of its draft, with the keys in the same order. */
export function diffDraft(state: object, drafts: Drafts): Patch[] {
  const patches: Patch[] = [];

  function diff(before: unknown, value: unknown, path: Path): void {
    const draft = drafts.find(value);
    const after = draft?.copy ?? value;
    // Another part of the state, moved here, has nothing in common with what it replaces.
    const isMoved = draft ? draft.origin !== before : Object.isFrozen(value);
    if (!isMoved && Array.isArray(before) && Array.isArray(after)) diffList(before, after, path);
    else if (!isMoved && isPlainObject(before) && isPlainObject(after)) diffObject(before, after, path);
    else patches.push([path, copyJson(value, path)]);
  }

  function diffObject(before: Record<string, unknown>, after: Record<string, unknown>, path: Path): void {
    const oldKeys = Object.keys(before);
    const keys = Object.keys(after).filter((key) => after[key] !== undefined);
    for (const key of oldKeys) {
      if (!Object.hasOwn(after, key) || after[key] === undefined) patches.push([[...path, key]]);
    }
    // A key can only be added at the end. So from the first that is new or out of turn, each is added.
    let position = 0;
    for (const key of keys) {
      const isOld = Object.hasOwn(before, key);
      if (!isIndex(key) && position >= 0) position = isOld ? oldKeys.indexOf(key, position) : -1;
      if (isOld && (position >= 0 || isIndex(key))) {
        if (before[key] !== after[key]) diff(before[key], after[key], [...path, key]);
      } else {
        if (isOld) patches.push([[...path, key]]);
        patches.push([[...path, key], copyJson(after[key], [...path, key])]);
      }
    }
  }

  function diffList(before: readonly unknown[], after: readonly unknown[], path: Path): void {
    const origins = Array.from(after, (item) => (isContainer(item) && drafts.find(item)?.origin) || item);
    const gaps = findGaps(before, origins);
    if (displaced(gaps, after.length) <= rewrittenItems) {
      for (let index = 0; index < after.length; index++) {
        const isSame = index < before.length && before[index] === after[index];
        if (!isSame) diff(before[index], after[index], [...path, index]);
      }
      if (after.length < before.length) patches.push([[...path, 'length'], after.length]);
      return;
    }
    let index = 0;
    const diffKept = (end: number): void => {
      for (; index < end; index++) {
        if (origins[index] !== after[index]) diff(origins[index], after[index], [...path, index]);
      }
    };
    for (const { to, removed, added } of gaps) {
      diffKept(to);
      const items = Array.from({ length: added }, () => copyJson(after[index], [...path, index++]));
      patches.push([[...path, to], items, removed]);
    }
    diffKept(after.length);
  }

  diff(state, drafts.root, []);
  return patches;
}

/** How many of a list's items are kept, but at another index. */
function displaced(gaps: readonly Gap[], length: number): number {
  return gaps.reduce((count, { from, removed, to, added }, index) => {
    const kept = (gaps[index + 1]?.to ?? length) - (to + added);
    return from + removed === to + added ? count : count + kept;
  }, 0);
}

/** JavaScript lists such keys first, in their own order, whenever they were added. */
function isIndex(key: string): boolean {
  return key.charCodeAt(0) <= 57 && /^(0|[1-9]\d*)$/.test(key) && Number(key) < 2 ** 32 - 1;
}
