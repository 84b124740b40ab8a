import { expect, test } from '@rstest/core';
import { rivalsFor } from './domain/agents.ts';
import { unsurveyed } from './domain/pieces.ts';
import { limits } from './domain/topology.ts';
import definition from './state.ts';

function topology() {
  const state = structuredClone(definition.initial);
  const commit = (name, payload) => definition.reduce(state, { name, payload: definition.events[name].parse(payload) });
  function see(id, seenAt, { paths = [], occasion = null, ...fields } = {}) {
    const session = id.split(':').slice(0, 2).join(':');
    const parent = { available: true, value: id === session ? null : session, source: 'native' };
    const agent = { id, host: 'host', session, identified: true, parent, worktree: '/w', clone: null, seenAt };
    commit('observed', {
      agent: { ...agent, status: 'working', activity: 'at work', editing: [], ...fields },
      edits: paths.map((path) => ({ worktree: '/w', path })),
      occasion,
    });
  }
  return { state, commit, see };
}

test('state stays bounded, and keeps the latest agents and files', () => {
  const { state, commit, see } = topology();
  for (let n = 1; n <= 600; n++) {
    see(`host:${n}`, n, { paths: ['shared', `${n}a`, `${n}b`, `${n}c`, `${n}d`] });
    commit('told', { agent: `host:${n}`, warnings: [], isMessage: true, resolvedAt: null });
  }
  const { changes } = state.pieces['/w'];
  expect(Object.keys(state.agents)).toHaveLength(limits.agents);
  expect(Object.keys(changes)).toHaveLength(limits.changesPerPiece);
  expect(Object.keys(changes['/shared'].authors)).toEqual(Object.keys(state.agents));
  expect(Object.keys(state.told)).toEqual(Object.keys(state.agents));
  expect(changes['/600d'].authors).toEqual({ 'host:600': 600 });
});

test('a parent that was learned once outlasts events that lack it', () => {
  const { state, see } = topology();
  see('host:s:child', 1);
  see('host:s:child', 2, { parent: { available: false, reason: 'Not in this event.' } });
  expect(state.agents['host:s:child'].parent.value).toBe('host:s');
});

test('handing a file to a subagent is no rivalry, but editing it alongside one is', () => {
  const { state, see } = topology();
  see('host:s', 1, { paths: ['a'] });
  see('host:s:child', 2, { paths: ['a'] });
  expect(rivalsFor(state, '/w', 'a', 3)).toEqual([]);
  see('host:s', 3, { paths: ['a'] });
  expect(rivalsFor(state, '/w', 'a', 3)).toHaveLength(2);
});

test('a scan does not drop an edit that it could not have seen', () => {
  const { state, commit, see } = topology();
  see('host:a', 1, { paths: ['old', 'announced'], editing: ['/w/announced'] });
  see('host:b', 3, { paths: ['later'] });
  const changes = ['old', 'announced', 'later'].map((path) => [path, null]);
  commit('surveyed', { id: '/w', at: 2, position: unsurveyed('/w'), changes });
  expect(Object.keys(state.pieces['/w'].changes)).toEqual(['/announced', '/later']);
});
