import type { Socket } from 'node:net';
import { restoreVariables } from '../../platform/aside.ts';
import type { Manifest } from '../../manifest/manifest.ts';
import { variablesOfProcess } from '../../platform/processes.ts';
import { copyVariables } from '../../platform/variables.ts';
import { packVariables } from '../../wire/environment.ts';
import { userVariables } from '../../manifest/user-variables.ts';
import { environmentRequest, hostPidVariable, parseEnvironment } from '../../wire/exchange.ts';
import { readUntil } from './inbound.ts';

export interface HookVariables {
  variables: NodeJS.ProcessEnv;
  packed: string;
}

const maxEnvironments = 256;
/** Well above what any system lets a process inherit. */
export const maxEnvironmentBytes = 8 * 1024 * 1024;

type FindVariables = (key: string, socket: Socket, nonce: string) => HookVariables | Promise<HookVariables>;

/** Returns the function that gives a hook's environment. It asks the client only for a key that it has not seen. */
export function rememberVariables(manifest: Manifest): FindVariables {
  const environments = new Map<string, HookVariables>();
  const wanted = userVariables(manifest);

  async function ask(key: string, socket: Socket, nonce: string): Promise<HookVariables> {
    socket.write(environmentRequest);
    const given = restoreVariables(parseEnvironment((await readUntil(socket, nonce, maxEnvironmentBytes)).bytes));
    const variables = copyVariables({ ...variablesOfHost(given[hostPidVariable], wanted), ...given });
    const environment = { variables, packed: packVariables(variables) };
    if (environments.size >= maxEnvironments) environments.delete(environments.keys().next().value!);
    environments.set(key, environment);
    return environment;
  }

  return (key, socket, nonce) => environments.get(key) ?? ask(key, socket, nonce);
}

/** A host may hide the variable of a setting from hooks and give it to servers. The two must not disagree. */
function variablesOfHost(pid: string | undefined, names: string[]): NodeJS.ProcessEnv {
  if (!pid || names.length === 0) return {};
  const all = parseEnvironment(variablesOfProcess(Number(pid)));
  return Object.fromEntries(Object.entries(all).filter(([name]) => names.includes(name)));
}
