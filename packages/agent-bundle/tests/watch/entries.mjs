const fields = {
  session: { event: 'notification' },
  prompt: { synthetic: false },
  tool: { name: 'Bash', toolKind: 'shell', state: 'running' },
  decision: { decision: 'deny' },
  context: { audience: 'model' },
  notice: { state: 'pending', recipient: { actorId: 'codex:two' }, deliveredTo: [] },
  error: { where: 'src/events/stop.tsx' },
};

/** A trace entry whose id is its text, unless `more` says otherwise. */
export function entry(kind, text, more) {
  const origin = { id: text, revision: 1, at: 0, host: 'claude', actor: { id: 'claude:one' }, timings: [] };
  return { kind, text, ...origin, ...fields[kind], ...more };
}

export const by = (id, parent) => ({ host: id.split(':')[0], actor: { id, parent } });

export const jsonLines = (entries) => entries.map((each) => `${JSON.stringify(each)}\n`).join('');
