import { randomUUID } from 'node:crypto';
import {
  type EventSpec,
  hasHooks,
  type Host,
  nothingRaised,
  type Raised,
  type Scene,
  type ToolUse,
} from '@agent-bundle/hosts';
import type { Script } from '@agent-bundle/runtime/host';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { writeFiles } from '../write-files.ts';

/** Who acts. By default it is the root of one session, in the stage's directory, with a new call id. */
export type Role = Partial<Pick<Scene, 'session' | 'agent' | 'parent' | 'cwd' | 'callId'>> & Script;

export type ToolResult = CallToolResult & { /** All of its text content. */ text: string };

export function sceneOf(plugin: string, stage: Pick<Scene, 'cwd' | 'transcripts'>, role: Role): Scene {
  const { session = 'session-1', agent, parent, cwd = stage.cwd, callId = randomUUID() } = role;
  return { plugin, session, agent, parent, cwd, callId, transcripts: stage.transcripts };
}

/** Makes the payload that a host would send for an event, and writes the files that the host would have written by then. */
export function raise(host: Host, event: EventSpec, scene: Scene, home: string | undefined): Raised {
  if (!hasHooks(host)) return nothingRaised;
  const nativeEvent = host.capabilities.events[event.name]?.native[0];
  if (!nativeEvent) throw new Error(`${host.title} has no ${event.name} event.`);
  const raised = host.simulator.raise(
    { ...event, tool: event.tool && home ? fromHome(event.tool, home) : event.tool },
    withAgent(scene, event),
    nativeEvent,
  );
  writeFiles(scene.transcripts, raised.files);
  return raised;
}

/** A subagent's event needs one. */
export function withAgent(scene: Scene, { name }: EventSpec): Scene {
  return name.startsWith('agent/') && !scene.agent ? { ...scene, agent: 'subagent', parent: null } : scene;
}

/** A host names a file by its whole path, and a test has no other way to name its scratch home. */
function fromHome(use: ToolUse, home: string): ToolUse {
  const expand = (path: string): string => path.replace(/^~(?=\/|$)/, () => home);
  if ('read' in use) return { read: expand(use.read) };
  if ('write' in use) return { ...use, write: expand(use.write) };
  return 'edit' in use ? { ...use, edit: expand(use.edit) } : use;
}

export function withText(result: CallToolResult): ToolResult {
  return { ...result, text: result.content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n') };
}
