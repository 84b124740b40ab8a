import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type EventSpec, type HostName, hosts, type Raised, type Scene } from '@agent-bundle/hosts';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';

/** Who acts. By default it is the root of one session, in the stage's directory, with a new call id. */
export type Role = Partial<Pick<Scene, 'session' | 'agent' | 'parent' | 'cwd' | 'callId'>>;

export type ToolResult = CallToolResult & { /** All of its text content. */ text: string };

export function sceneOf(plugin: string, stage: Pick<Scene, 'cwd' | 'transcripts'>, role: Role): Scene {
  const { session = 'session-1', agent, parent, cwd = stage.cwd, callId = randomUUID() } = role;
  return { plugin, session, agent, parent, cwd, callId, transcripts: stage.transcripts };
}

/** Words an event as a host would, and writes the files that the host would have written by then. */
export function raise(host: HostName, event: EventSpec, scene: Scene): Raised {
  const raised = hosts[host].simulator.raise(event, scene);
  for (const [file, text] of Object.entries(raised.files)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  return raised;
}

export function withText(result: CallToolResult): ToolResult {
  return { ...result, text: result.content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n') };
}
