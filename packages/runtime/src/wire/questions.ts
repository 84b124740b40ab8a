import { type AskPerson, onlyInTools, type Question, type Response } from '../document/question.ts';

/** A question on its way to another process, and its response on the way back. */
export type Asked = { type: 'question'; number: number; question: Question };
export type Responded = { type: 'response'; number: number; response: Response };

export interface Questions {
  askBy(send: (message: Asked) => void): AskPerson;
  receive(message: Responded): void;
}

/** Pairs the questions that go out on one channel with their responses. */
export function trackQuestions(): Questions {
  const open = new Map<number, (response: Response) => void>();
  let last = 0;
  return {
    askBy: (send) => (question) =>
      new Promise((resolve) => {
        open.set(++last, resolve);
        send({ type: 'question', number: last, question });
      }),
    receive({ number, response }) {
      open.get(number)?.(response);
      open.delete(number);
    },
  };
}

export async function respond({ number, question }: Asked, ask: AskPerson | undefined): Promise<Responded> {
  return { type: 'response', number, response: (await ask?.(question)) ?? onlyInTools };
}
