// The workbench runs this in a browser, so it imports only types.
import type { EventName } from '@agent-bundle/runtime/host';

/** A field of `EventSpec`, with the control that the workbench shows for it. A choice of yes or no is a boolean. */
type EventField = { name: string; label: string; options?: string[]; rows?: number; defaultValue?: string };

const stopFields = [
  { label: 'Last message', name: 'lastMessage', rows: 3 },
  { label: 'Already continued', name: 'continued', options: ['no', 'yes'] },
];
const compactFields = [{ label: 'Source', name: 'source', options: ['auto', 'manual'] }];

/** What `invoke` and the workbench take for each event, besides its tool call and `native`. */
export const eventFields: Partial<Record<EventName, EventField[]>> = {
  'session/start': [{ label: 'Source', name: 'source', options: ['startup', 'resume', 'clear', 'compact'] }],
  'session/end': [{ label: 'Reason', name: 'reason', defaultValue: 'other' }],
  'prompt/submit': [{ label: 'Prompt', name: 'prompt', rows: 4, defaultValue: 'Fix the failing test.' }],
  'tool/after': [
    { label: 'Output', name: 'output', rows: 3 },
    { label: 'Succeeded', name: 'ok', options: ['yes', 'no'] },
  ],
  'agent/stop': stopFields,
  stop: stopFields,
  'compact/before': compactFields,
  'compact/after': compactFields,
  notification: [{ label: 'Message', name: 'message', rows: 2 }],
};
