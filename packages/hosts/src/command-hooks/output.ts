import { type Fields, fieldsOf } from '../common/fields.ts';

/** The JSON that a hook may print. */
export interface HookOutput {
  continue?: boolean;
  stopReason?: string;
  systemMessage?: string;
  decision?: 'approve' | 'block';
  reason?: string;
  hookSpecificOutput?: {
    permissionDecision?: 'allow' | 'deny' | 'ask' | 'defer';
    permissionDecisionReason?: string;
    additionalContext?: string;
    updatedInput?: Fields;
    updatedToolOutput?: unknown;
    updatedMCPToolOutput?: unknown;
    decision?: { behavior: 'allow' | 'deny'; message?: string; updatedInput?: Fields };
  };
}

/** By key: its type, its possible values, or the shape of its own keys. */
type Shape = { [key: string]: string | string[] | Shape };

const outputShape: Shape = {
  continue: 'boolean',
  suppressOutput: 'boolean',
  stopReason: 'string',
  systemMessage: 'string',
  decision: ['approve', 'block'],
  reason: 'string',
  hookSpecificOutput: {
    permissionDecision: ['allow', 'deny', 'ask', 'defer'],
    permissionDecisionReason: 'string',
    additionalContext: 'string',
    updatedInput: {},
    decision: { behavior: ['allow', 'deny'], message: 'string', updatedInput: {} },
  },
};

/** Reads what a hook printed for an event. One wrong value voids all of it, and unknown keys mean nothing. */
export function readOutput(stdout: string, event: string): { text?: string; json?: HookOutput; mistake?: string } {
  const text = stdout.trim();
  if (!text.startsWith('{') || !text.endsWith('}')) return { text };
  let json: Fields;
  try {
    json = JSON.parse(text) as Fields;
  } catch {
    return { mistake: 'Its output looks like JSON, but is not.' };
  }
  const key = findMisfit(json, outputShape);
  if (key) return { mistake: `Its output has a wrong value in "${key}".` };
  if (json.hookSpecificOutput && fieldsOf(json.hookSpecificOutput).hookEventName !== event) {
    return { mistake: `Its output needs "hookEventName": "${event}" in "hookSpecificOutput".` };
  }
  return { json };
}

function findMisfit(fields: Fields, shape: Shape): string | undefined {
  for (const [key, expected] of Object.entries(shape)) {
    const value = fields[key];
    if (value === undefined) continue;
    if (typeof expected === 'string' || Array.isArray(expected)) {
      if (Array.isArray(expected) ? !expected.includes(value as string) : typeof value !== expected) return key;
    } else {
      if (fieldsOf(value) !== value) return key;
      const inner = findMisfit(fieldsOf(value), expected);
      if (inner) return `${key}.${inner}`;
    }
  }
  return undefined;
}
