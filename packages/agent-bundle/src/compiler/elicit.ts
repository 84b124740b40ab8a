import { takesMember } from './defer.ts';
import { authorsModules } from './source.ts';

export const elicitCode = `import { elicitPart } from '@agent-bundle/runtime/worker';
app.elicit = elicitPart;
`;

/** Whether the author's code among these files takes `elicit` from what could be a request's handle. */
export function usesElicit(files: string[]): boolean {
  return authorsModules(files).some(takesElicit);
}

const takesElicit = takesMember('elicit');
