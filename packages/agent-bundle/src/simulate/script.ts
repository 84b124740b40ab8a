import { join } from 'node:path';
import type { EventSpec, Host, Scene } from '@agent-bundle/hosts';
import { actorId, type Manifest, type Script, scriptVariables, writeScript } from '@agent-bundle/runtime/host';
import { withAgent } from './scene.ts';

type Stage = Pick<Scene, 'transcripts'> & { hasRealModel?: boolean };

export function scriptFolder({ transcripts }: Stage): string {
  return join(transcripts, 'script');
}

/** The variables that make a plugin's `transcript` and `model` follow what callers script. */
export function scriptEnvironment({ talks = [] }: Manifest, stage: Stage): Record<string, string> {
  const scripted = talks.filter((name) => name !== 'model' || !stage.hasRealModel);
  return Object.fromEntries(scripted.map((name) => [scriptVariables[name], scriptFolder(stage)]));
}

/** Leaves a caller's script for its routes. It holds for that agent until another replaces it. */
export function leaveScript({ name }: Host, scene: Scene, script: Script, event?: EventSpec): void {
  const { session, agent } = event ? withAgent(scene, event) : scene;
  const [folder, actor] = [scriptFolder(scene), actorId(name, session, agent)];
  writeScript(folder, actor, 'transcript', script.transcript);
  writeScript(folder, actor, 'usage', script.usage);
  writeScript(folder, actorId(name, session), 'answers', script.answers);
}
