import { actorId } from '../../identity/identity.ts';
import { problem } from '../../platform/problems.ts';
import { findProgram } from '../../platform/programs.ts';
import type { Schema } from '../../store/state/schema.ts';
import { type AskedQuestion, noteQuestion, readScript, scriptVariables } from './script.ts';
import { type AskOptions, type Model, noModel, type TalkParts } from './seam.ts';

type Ask = (question: AskedQuestion) => Promise<string>;

/** Starts a host's CLI. Markdown's `<Prompt>` asks through the same function. */
type AskHost = (
  question: AskedQuestion & { host: string; session?: string; clue?: string; signal: AbortSignal },
) => Promise<string>;

/** `hosts` says of each target that it can be asked, or why not. */
export function modelPart(
  hosts: Record<string, true | string>,
  load: () => Promise<{ askModel: AskHost }>,
): TalkParts['model'] {
  return (request, life) => {
    const { host, transcript: clue } = request;
    const session = request.session.available ? request.session.value.id : undefined;
    const support = hosts[host] ?? 'No host is calling.';
    if (support !== true) return noModel(support);
    const folder = process.env[scriptVariables.model];
    if (folder) return modelOf(scripted(folder, host, session));
    if (!findProgram(host)) return noModel(`It is asked through the command "${host}", and PATH has none.`);
    return modelOf(async (question) => {
      const { askModel } = await load();
      const signal = life();
      if (!signal) throw problem('no-request', 'This request has ended.', 'Await the answer, or ask in defer().');
      return askModel({ ...question, host, session, clue, signal });
    });
  };
}

function modelOf(send: Ask): Model {
  function ask<Output>(prompt: string, options: AskOptions & { schema: Schema<unknown, Output> }): Promise<Output>;
  function ask(prompt: string, options?: AskOptions): Promise<string>;
  async function ask(text: string, { schema, model }: AskOptions & { schema?: Schema } = {}): Promise<unknown> {
    if (typeof text !== 'string' || !text.trim()) throw new TypeError('model.ask() takes a prompt that has text.');
    if (!schema) return send({ text, model });
    const { readAnswer, withSchema } = await import('./answer-schema.ts');
    return readAnswer(await send({ text: withSchema(text, schema), model }), schema);
  }
  return { available: true, ask };
}

function scripted(folder: string, host: string, session = ''): Ask {
  let asked = 0;
  return async (question) => {
    noteQuestion(folder, question);
    const answers = readScript(folder, actorId(host, session), 'answers') ?? [];
    if (answers.length === 0) {
      const fix = 'Give `answers` in a test, --answer or --live to invoke, or an answer under Caller in the workbench.';
      throw problem('unavailable', 'A simulated host has no model, and no answer was scripted.', fix);
    }
    const answer = answers[Math.min(asked++, answers.length - 1)];
    return typeof answer === 'string' ? answer : JSON.stringify(answer);
  };
}
