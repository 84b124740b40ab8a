// A simulated host has no conversation and no model. Files stand in for them, which reach a worker too.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Message, Usage } from '../../events/conversation.ts';
import { writeWhole } from '../../platform/write-whole.ts';

/** Each names the folder of those files. */
export const scriptVariables = { transcript: 'AGENT_BUNDLE_SCRIPTED_TRANSCRIPT', model: 'AGENT_BUNDLE_SCRIPTED_MODEL' };

export interface Script {
  /** The agent's conversation so far, oldest first. */
  transcript?: Message[];
  usage?: Usage;
  /** What the model says to a route's questions, in order. The last one repeats. What is not text is sent as JSON. */
  answers?: unknown[];
}

export interface AskedQuestion {
  text: string;
  model?: string | undefined;
}

const questionsFile = 'questions.jsonl';

function fileOf(folder: string, owner: string, part: keyof Script): string {
  return join(folder, `${part}-${Buffer.from(owner).toString('hex')}.json`);
}

export function writeScript<Part extends keyof Script>(
  folder: string,
  owner: string,
  part: Part,
  value: Script[Part],
): void {
  if (value === undefined) return;
  mkdirSync(folder, { recursive: true });
  writeWhole(fileOf(folder, owner, part), JSON.stringify(value));
}

export function readScript<Part extends keyof Script>(folder: string, owner: string, part: Part): Script[Part] {
  const file = fileOf(folder, owner, part);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

export function noteQuestion(folder: string, question: AskedQuestion): void {
  mkdirSync(folder, { recursive: true });
  appendFileSync(join(folder, questionsFile), `${JSON.stringify(question)}\n`);
}

export function notedQuestions(folder: string): AskedQuestion[] {
  const file = join(folder, questionsFile);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line));
}
