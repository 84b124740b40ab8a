import { expect, test } from '@rstest/core';
import fc from 'fast-check';
import { z } from 'zod';
import { losingAnswers } from '../conformance/subjects.ts';
import { memoryDriver } from '../memory.ts';
import { defineState, inspectStates, openState } from './index.ts';

// Edits that make awkward patches: items move, are changed after moving, and appear in two places.
const edits = {
  push: (state, n) => state.rows.push({ n, tags: [] }),
  unshift: (state, n) => state.rows.unshift({ n, tags: [n] }),
  shift: (state) => state.rows.shift(),
  splice: (state, n) => state.rows.splice(n % 3, 1),
  sort: (state) => state.rows.sort((a, b) => b.n - a.n),
  filter: (state, n) => (state.rows = state.rows.filter((row) => row.n !== n)),
  clear: (state) => (state.rows.length = 0),
  tag: (state, n) => state.rows[n % 3]?.tags.push(n),
  move: (state, n) => state.rows.length > 0 && (state.byName[`k${n}`] = state.rows.pop()),
  restore(state, n) {
    if (state.byName[`k${n}`]) state.rows.unshift(state.byName[`k${n}`]);
    delete state.byName[`k${n}`];
  },
  bump: (state, n) => state.byName[`k${n}`] && state.byName[`k${n}`].n++,
  unset: (state, n) => (state.byName[`k${n}`] = undefined),
};

const row = z.object({ n: z.number(), tags: z.array(z.number()) });
const definition = defineState({
  id: 'model',
  version: 1,
  lifetime: 'workspace-durable',
  schema: z.object({ rows: z.array(row), byName: z.record(z.string(), row) }),
  initial: { rows: [], byName: {} },
  events: { edited: z.array(z.tuple([z.string(), z.number()])) },
  reduce(draft, { payload }) {
    for (const [edit, n] of payload) edits[edit](draft, n);
  },
});

const segmentCommits = 4;
const process = fc.nat(2);
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const edit = fc.tuple(fc.constantFrom('push', 'push', ...Object.keys(edits)), fc.nat(3));
const step = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      do: fc.constant('dispatch'),
      process,
      payload: fc.array(edit, { maxLength: 5 }),
      key: optional(fc.nat(15).map(String)),
      behind: optional(fc.constantFrom(0, 0, 1)),
    }),
  },
  { weight: 1, arbitrary: fc.record({ do: fc.constant('repeat'), process, which: fc.nat() }) },
  { weight: 3, arbitrary: fc.record({ do: fc.constantFrom('read', 'changes'), process, behind: fc.nat(10) }) },
  { weight: 1, arbitrary: fc.record({ do: fc.constantFrom('compact', 'restart'), process }) },
);

const outcome = (promise) => promise.catch((error) => error.code ?? error);

test('three processes on one store behave like one list of states', async () => {
  const scenario = async (steps) => {
    const driver = memoryDriver();
    const start = (index) =>
      openState(definition, index === 2 ? losingAnswers(driver) : driver, {
        segmentCommits: segmentCommits,
        tailBytes: 300,
      });
    const processes = [0, 1, 2].map(start);
    const states = [definition.initial];
    const payloads = [];
    const keys = new Map();
    let compacted = 0;

    for (let current of steps) {
      const latest = states.length - 1;
      const oldest = (await inspectStates(driver))[0]?.oldest ?? 0;
      expect(oldest).toBeGreaterThanOrEqual(Math.max(compacted, latest - 2 * segmentCommits));
      expect(oldest).toBeLessThanOrEqual(Math.max(compacted, latest - segmentCommits));
      const at = (revision) => ({ state: states[revision], revision });
      const state = processes[current.process];

      if (current.do === 'repeat' && keys.size > 0) {
        const [key, revision] = [...keys][current.which % keys.size];
        current = { do: 'dispatch', key, payload: payloads[revision - 1] };
      }
      if (current.do === 'dispatch') {
        const { payload, key, behind } = current;
        const expectedRevision = behind === undefined ? undefined : latest - behind;
        const result = await outcome(state.dispatch('edited', payload, { idempotencyKey: key, expectedRevision }));
        const first = keys.get(key);
        if (first) {
          const same = JSON.stringify(payloads[first - 1]) === JSON.stringify(payload);
          expect(result).toStrictEqual(same ? at(first >= oldest ? first : latest) : 'idempotency-conflict');
        } else if (behind) {
          expect(result).toBe('revision-conflict');
        } else {
          const next = structuredClone(states[latest]);
          definition.reduce(next, { payload });
          states.push(JSON.parse(JSON.stringify(next)));
          payloads.push(payload);
          if (key !== undefined) keys.set(key, latest + 1);
          expect(result).toStrictEqual(at(latest + 1));
        }
      } else if (current.do === 'read') {
        const revision = latest - current.behind;
        const expected = revision >= oldest ? at(revision) : 'revision-unavailable';
        expect(await outcome(state.read({ revision }))).toStrictEqual(expected);
      } else if (current.do === 'changes') {
        const after = latest - current.behind;
        const expected = payloads.map((payload, index) => [index + 1, payload]).slice(after);
        const changes = state.changes(after).then((all) => all.map(({ revision, payload }) => [revision, payload]));
        expect(await outcome(changes)).toEqual(after >= oldest ? expected : 'revision-unavailable');
      } else if (current.do === 'compact') {
        expect(await state.compact()).toStrictEqual(at(latest));
        compacted = latest;
      } else {
        processes[current.process] = start(current.process);
      }
    }
    for (const state of processes) expect((await state.read()).state).toStrictEqual(states.at(-1));
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 60, size: 'max' }), scenario), {
    seed: 3,
    numRuns: 200,
  });
});
