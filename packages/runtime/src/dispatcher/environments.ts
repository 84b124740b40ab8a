import { readFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { restoreVariables } from '../client/aside.ts';
import type { Manifest } from '../manifest.ts';
import { packEnvironment } from '../site.ts';
import { userVariables } from '../user-variables.ts';
import { environmentRequest, hostPidVariable, parseEnvironment } from '../wire/exchange.ts';
import { readUntil } from './inbound.ts';

export interface Environment {
  variables: NodeJS.ProcessEnv;
  packed: string;
}

const maxEnvironments = 256;
/** Well above what any system lets a process inherit. */
export const maxEnvironmentBytes = 8 * 1024 * 1024;

type FindEnvironment = (key: string, socket: Socket, nonce: string) => Environment | Promise<Environment>;

/** Returns the function that gives a hook's environment. It asks the client only for a key that it has not seen. */
export function rememberEnvironments(manifest: Manifest): FindEnvironment {
  const environments = new Map<string, Environment>();
  const wanted = userVariables(manifest);

  async function ask(key: string, socket: Socket, nonce: string): Promise<Environment> {
    socket.write(environmentRequest);
    const given = restoreVariables(parseEnvironment((await readUntil(socket, nonce, maxEnvironmentBytes)).bytes));
    const variables = { ...variablesOfHost(given[hostPidVariable], wanted), ...given };
    const environment = { variables, packed: packEnvironment(variables) };
    if (environments.size >= maxEnvironments) environments.delete(environments.keys().next().value!);
    environments.set(key, environment);
    return environment;
  }

  return (key, socket, nonce) => environments.get(key) ?? ask(key, socket, nonce);
}

/** A host may hide the variable of a setting from hooks and give it to servers. The two must not disagree. */
function variablesOfHost(pid: string | undefined, names: string[]): NodeJS.ProcessEnv {
  if (!pid || names.length === 0) return {};
  try {
    const all = parseEnvironment(readFileSync(`/proc/${Number(pid)}/environ`));
    return Object.fromEntries(Object.entries(all).filter(([name]) => names.includes(name)));
  } catch {
    return {}; // Only Linux tells.
  }
}
