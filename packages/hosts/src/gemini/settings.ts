import { asidePrefix, type Manifest, type Setting, storeVariables } from '@agent-bundle/runtime/host';
import { describeSetting } from '../common/settings.ts';

/** A name of its own, because Gemini CLI expands each `$` in what it passes this way. */
function requestedVariable({ variable }: Setting): string {
  return `AGENT_BUNDLE_${variable}`;
}

export function geminiSettingSources(setting: Setting): string[] {
  return [setting.variable, requestedVariable(setting)];
}

/** The manifest's `settings`. Hooks and servers get what the user stores there in the same variables. */
export function extensionSettings(settings: Setting[]): object[] | undefined {
  const entries = settings.map((setting) => ({
    name: setting.key,
    description: describeSetting(setting),
    envVar: setting.variable,
    sensitive: setting.secret,
  }));
  return entries.length > 0 ? entries : undefined;
}

/** From the user's shell, a server gets a variable that looks like a secret only by asking for it. */
export function variablesForServer(manifest: Manifest): object | undefined {
  const variables = [
    ...manifest.settings.map((setting) => [requestedVariable(setting), `\${${setting.variable}}`]),
    ...storeVariables(manifest).map((name) => [asidePrefix + name, `\${${name}:-}`]),
  ];
  return variables.length > 0 ? Object.fromEntries(variables) : undefined;
}
