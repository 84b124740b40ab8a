import type { EventSpec, ToolUse } from '@agent-bundle/hosts';
import { type EventName, isToolEvent } from '@agent-bundle/runtime/host';
import type { ReactNode } from 'react';
import { eventFields } from '../../../simulate/event-fields.ts';
import { Field, type FieldProps, useValue, type Values } from '../parts/field.tsx';
import { parseJson } from './schema-fields.ts';

const path = { label: 'File', name: 'path', defaultValue: 'README.md' };
const input = { label: 'Input (JSON)', name: 'input', rows: 3, defaultValue: '{}' };
const inputOf = (values: Values): Record<string, unknown> => parseJson('Input', values.input || '{}') as Values;

/** Each kind of tool use: what it asks for, and the call that those values make. */
const toolUses: Record<string, { fields: FieldProps[]; read(values: Values): ToolUse }> = {
  shell: {
    fields: [{ label: 'Command', name: 'command', rows: 3, defaultValue: 'git status' }],
    read: ({ command = '' }) => ({ shell: command }),
  },
  read: { fields: [path], read: (values) => ({ read: values.path! }) },
  write: {
    fields: [path, { label: 'Content', name: 'content', rows: 4 }],
    read: (values) => ({ write: values.path!, content: values.content! }),
  },
  edit: {
    fields: [path, { label: 'Replace', name: 'from', rows: 2 }, { label: 'With', name: 'to', rows: 2 }],
    read: (values) => ({ edit: values.path!, from: values.from!, to: values.to! }),
  },
  mcp: {
    fields: [{ label: 'Name', name: 'mcp', placeholder: 'server/tool' }, input],
    read(values) {
      if (!/^[^/]+\/[^/]+$/.test(values.mcp!)) throw new Error('Write the name of an MCP tool as server/tool.');
      return { mcp: values.mcp as `${string}/${string}`, input: inputOf(values) };
    },
  },
  native: {
    fields: [{ label: 'Name', name: 'native', placeholder: 'WebFetch' }, input],
    read: (values) => ({ native: values.native!, input: inputOf(values) }),
  },
};

const nativeFields = [{ label: 'Payload fields (JSON)', name: 'payload', rows: 4, defaultValue: '{}' }];

export function EventFields({ event }: { event: EventName }): ReactNode {
  const kind = { label: 'Tool', name: 'use', options: Object.keys(toolUses) };
  const use = useValue(kind);
  const fields = [
    ...(isToolEvent(event) ? [kind, ...toolUses[use]!.fields] : []),
    ...(event.startsWith('native/') ? nativeFields : (eventFields[event] ?? [])),
  ];
  return fields.map((field) => <Field key={field.name} {...field} />);
}

export function eventOf(values: Values): EventSpec {
  const { event, use, ok, continued, payload } = values;
  return {
    ...values,
    name: event as EventName,
    tool: use ? toolUses[use]!.read(values) : undefined,
    ok: ok ? ok === 'yes' : undefined,
    native: payload ? (parseJson('The payload', payload) as Values) : undefined,
    continued: continued === 'yes',
  };
}
