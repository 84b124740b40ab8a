import { type Fields, fieldsOf } from '../common/fields.ts';
import { recordsBackward } from '../common/lines-backward.ts';
import { eventsFile } from './folders.ts';

/** Copilot CLI hides the variables of a person's own provider from plugins. Under this prefix the person can pass them on. */
export const passedPrefix = 'AGENT_BUNDLE_';

/** The variables with which a question reaches the session's provider. It throws if the question would go elsewhere. */
export function providerVariables(session: string | undefined): Record<string, string> {
  const passed = Object.entries(process.env).filter(([name]) => name.startsWith(`${passedPrefix}COPILOT_`));
  const variables = Object.fromEntries(passed.map(([name, value = '']) => [name.slice(passedPrefix.length), value]));
  const hasProvider = variables.COPILOT_PROVIDER_BASE_URL ?? process.env.COPILOT_PROVIDER_BASE_URL;
  if (hasProvider || !session || !latestRequest(session).isByok) return variables;
  throw new Error(
    'This session uses a provider of its own, which Copilot CLI hides from plugins. ' +
      `Set each COPILOT_PROVIDER_* variable once more, with ${passedPrefix} before its name.`,
  );
}

function latestRequest(session: string): Fields {
  for (const { type, data } of recordsBackward(eventsFile(session))) {
    if (type === 'session.usage_record') return fieldsOf(fieldsOf(data).usage);
  }
  return {};
}
