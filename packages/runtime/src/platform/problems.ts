/** What can go wrong outside a build, each with its stable code and usual fix. `docs/diagnostics.md` lists them. */
export const problems = {
  'route-failed': ['AB2001', "Mend that cause, or tell the plugin's author."],
  'timed-out': ['AB2002', 'Try again. The author can raise its `timeout`, or hand slow work to defer().'],
  'renderer-lost': ['AB2003', "Try again, and see the plugin's log if it happens again."],
  'payload-invalid': ['AB2004', 'Make a smaller call, or update the plugin for this host.'],
  'call-unreadable': ['AB2005', 'Make the call another way, or update the plugin for this host.'],
  'worker-lost': ['AB2006', 'Try again, which starts a new worker.'],
  'worker-not-started': ['AB2007', 'Check that the home or temporary folder can be written, and that Node.js runs.'],
  'node-missing': ['AB2008', "Install it, or add it to the host's PATH."],
  'directory-gone': ['AB2009', 'Move the agent to a directory that exists.'],
  'setting-invalid': ['AB2010', "Correct the host's setting."],
  'no-request': ['AB2011', 'Call agent() or useAgent() inside a route or a provider.'],
  'provider-unready': ['AB2012', 'Correct what the providers ask of each other.'],
  'plugin-not-started': ['AB2013', 'If it was removed, start a new session.'],
  'platform-unsupported': ['AB2014', "If that is the cause, the plugin's author must build it for this platform."],
  'service-lost': ['AB2019', "Try again, which starts it anew. The plugin's log may say more."],
  unavailable: ['AB2030', 'Check `available` first.'],
  'answer-invalid': ['AB2031', 'Ask again, or say more plainly what the answer should hold.'],
  usage: ['AB3001', 'Add --help to see what it takes.'],
  'project-missing': ['AB3002', 'Run this in a plugin project, or name one with --root.'],
  'file-unusable': ['AB3003', 'Mend that, or name another file.'],
  'program-failed': ['AB3004', 'Check that the command works, then try again.'],
  'nothing-stored': ['AB3005', 'Name the right plugin with --root, and the right directory with --cwd.'],
  'port-unusable': ['AB3006', 'Choose another with --port.'],
  'source-missing': ['AB3010', 'Set "repository" in its package.json, or give its repository a remote.'],
  'release-refused': ['AB3011', 'Commit all that the build wrote, and see that no .gitignore hides any of it.'],
} as const;

export type ProblemKind = keyof typeof problems;

/** The code is in the text, because an error crosses processes and reaches a host as text alone. */
export function describeProblem(kind: ProblemKind, cause: string, fix: string = problems[kind][1]): string {
  return `${cause} ${fix} (${problems[kind][0]})`;
}

/** The error also has its two parts, under the names that a `StateError` gives them. */
export function problem(kind: ProblemKind, cause: string, fix: string = problems[kind][1]): Error {
  const parts = { code: problems[kind][0], problem: cause, remedy: fix };
  return Object.assign(new Error(describeProblem(kind, cause, fix)), parts);
}

/** Gives a cause the code and the fix of this kind, unless it has its own. */
export function orProblem(kind: ProblemKind, cause: string): string {
  return /\(AB\d{4}\)/.test(cause) ? cause : `${cause}\n${describeProblem(kind, '').trimStart()}`;
}
