import { type Delegation, scriptedTask } from '@agent-bundle/hosts';
import { scratchPrefix } from '@agent-bundle/hosts/ask';
import { scriptAgent, type ScriptedAgent } from './agent.ts';
import type { AgentRecord, RequestRecord, Step, SubagentStep } from './steps.ts';

/** What the model received. Its own fields are those of the root agent. */
export interface Transcript extends AgentRecord {
  /** A subagent's record, by the name in its step. Throws if the host never started it. */
  agent(name: string): AgentRecord;
  /** How often the host asked for a summary, as it does to compact. */
  summaries: number;
  /** What routes have asked with `model.ask`. It grows if deferred work asks after the host has ended. */
  questions: RequestRecord[];
}

export interface Script extends Pick<ScriptedAgent, 'answer'> {
  transcript(): Transcript;
}

/** Hands each request of a session to the agent that it belongs to. */
export function createScript(steps: Step[], cwd: string, toolless = false, answers: unknown[] = []): Script {
  const subagents: ScriptedAgent[] = [];
  const root = scriptAgent({ name: 'root', cwd, steps }, enlist);
  const questions: RequestRecord[] = [];
  let summaries = 0;

  function enlist({ subagent: name, steps, worktree = false, type }: SubagentStep): Delegation {
    if (subagents.some(({ record }) => record.name === name)) throw new Error(`Two subagents are named "${name}".`);
    subagents.push(scriptAgent({ name, cwd, steps }, enlist));
    return { prompt: `Scripted task number ${subagents.length - 1}.`, worktree, type };
  }

  function agent(name: string): AgentRecord {
    const record = subagents.find((subagent) => subagent.record.name === name)?.record;
    if (!record?.requests.length) throw new Error(`The host never started a subagent named "${name}".`);
    return record;
  }

  return {
    async answer(protocol, request, body) {
      // Every host tells its model the directory.
      if (!toolless && JSON.stringify(body).includes(scratchPrefix)) {
        const answer = answers[Math.min(questions.length, answers.length - 1)] ?? 'No answer was scripted.';
        questions.push({ text: request.texts.join('\n'), tools: request.tools, receivedAt: performance.now(), body });
        return { say: typeof answer === 'string' ? answer : JSON.stringify(answer) };
      }
      if (request.from === 'root' || toolless) return root.answer(protocol, request, body);
      const subagent = subagents[Number(scriptedTask.exec(request.texts.join('\n'))?.[1])];
      if (request.from === 'subagent' && subagent) return subagent.answer(protocol, request, body);
      summaries += 1;
      root.forget();
      return { say: '<summary>The work so far went as scripted.</summary>' };
    },
    transcript: () => ({ ...root.record, agent, summaries, questions }),
  };
}
