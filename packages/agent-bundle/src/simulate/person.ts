import type { Form } from '@agent-bundle/runtime/mcp';
import { problem } from '@agent-bundle/runtime/platform';
import { z } from 'zod';

/** The values with which the person accepts a form, or how they refuse it. */
export type PersonAnswer = Record<string, string | number | boolean | string[]> | 'decline' | 'cancel';

export interface PersonQuestion {
  message: string;
  /** The form, as JSON Schema. */
  requestedSchema: Form;
}

export interface WithPerson {
  /** Answers the tool's `elicit`. By default it cancels, as a headless host does. */
  elicit?: PersonAnswer | ((question: PersonQuestion) => PersonAnswer | Promise<PersonAnswer>) | undefined;
}

type Played = { action: 'decline' | 'cancel' } | { action: 'accept'; content: Exclude<PersonAnswer, string> };

export async function playPerson({ elicit = 'cancel' }: WithPerson, question: PersonQuestion): Promise<Played> {
  const answer = typeof elicit === 'function' ? await elicit(question) : elicit;
  return typeof answer === 'string' ? { action: answer } : { action: 'accept', content: answer };
}

const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]));

/** A person who always gives the answer in `text`, and what they were asked. */
export function scriptPerson(text: string = ''): WithPerson & { questions: PersonQuestion[] } {
  const [answer, questions] = [readAnswer(text.trim() || 'cancel'), [] as PersonQuestion[]];
  return {
    questions,
    elicit({ message, requestedSchema }) {
      questions.push({ message, requestedSchema });
      return answer;
    },
  };
}

function readAnswer(text: string): PersonAnswer {
  try {
    return text === 'decline' || text === 'cancel' ? text : values.parse(JSON.parse(text));
  } catch {
    throw problem('usage', `The answer must be decline, cancel, or a JSON object of a form's values, not ${text}.`);
  }
}
