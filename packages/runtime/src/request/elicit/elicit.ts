import { onlyInTools } from '../../document/question.ts';
import { parse, SchemaError } from '../../store/state/schema.ts';
import { readAnswer, toForm, withoutLists } from './form.ts';
import type { ElicitPart } from './seam.ts';
import { untilAborted } from '../../platform/until-aborted.ts';

/** A form cannot hold every rule of a schema, so a person may break one without knowing. */
const maxTries = 3;

export const elicitPart: ElicitPart = (ask, signal) => async (message, schema) => {
  if (typeof message !== 'string' || !message.trim()) throw new TypeError('elicit() needs a message for the person.');
  const form = toForm(schema);
  if (!ask) return { available: false, reason: onlyInTools.reason };
  let misfit = '';
  for (let tries = 0; tries < maxTries; tries++) {
    signal.throwIfAborted();
    const shown = misfit ? `${message}\n\nThat answer did not fit. ${misfit}` : message;
    const response = await untilAborted(ask({ message: shown, form, formWithoutLists: withoutLists(form) }), signal);
    if (response.action === 'unavailable') return { available: false, reason: response.reason };
    if (response.action !== 'accept') return { available: true, action: response.action };
    try {
      const value = await parse(schema, readAnswer(form, response.content ?? {}));
      return { available: true, action: 'accept', value: value as never };
    } catch (error) {
      if (!(error instanceof SchemaError)) throw error;
      misfit = error.message;
    }
  }
  throw new Error(`The person's answer did not fit the schema in ${maxTries} tries. ${misfit}`);
};
