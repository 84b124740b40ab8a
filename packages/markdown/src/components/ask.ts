import { fail } from '../errors.ts';
import { answers } from '../interpret/answers.ts';
import { conform, toJsonSchema } from '../schema.ts';
import { bodyText, type Component, textProp } from './component.ts';

export const Elicit: Component = {
  attributes: { required: ['schema', 'as'] },
  forms: {
    body: { effect: 'elicit', usage: '<Elicit schema="boolean" as="ok">Go on?</Elicit> asks the person.' },
  },
  async run(call) {
    const { environment, meter } = call;
    const schema = toJsonSchema(call.props.schema);
    const message = await bodyText(call);
    const prepared = call.answers.find((answer) => answers(answer, message));
    if (prepared) return { value: conform(prepared.value, schema, 'The prepared answer') };

    const { elicit } = environment;
    if (!elicit) fail(`There is no terminal at which to ask "${message}". Run at one, or prepare an <Answer>.`);
    return { value: conform(await meter.wait((signal) => elicit({ message, schema, signal })), schema, 'The answer') };
  },
};

export const Prompt: Component = {
  attributes: { optional: ['host'] },
  forms: {
    body: { effect: 'prompt', usage: '<Prompt as="reply">question</Prompt> asks a model; host and as are optional.' },
  },
  async run(call) {
    const prompt = call.environment.prompt ?? fail('<Prompt> needs a model, and this run has none.');
    const host = call.props.host === undefined ? undefined : textProp(call, 'host');
    const text = await bodyText(call);
    if (!text.trim()) fail('<Prompt> has nothing to ask: its body rendered no text.');
    return { value: await call.meter.wait((signal) => prompt({ text, host, signal })) };
  },
};
