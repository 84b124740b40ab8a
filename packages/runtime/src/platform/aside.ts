/** A variable that would do harm or get lost on its way to our programs travels under this prefix. */
export const asidePrefix = 'AGENT_BUNDLE_ASIDE_';

/** Node reads these as it starts, and a stale one ends it. */
export const nodeVariables = ['NODE_OPTIONS', 'NODE_ICU_DATA', 'OPENSSL_CONF'];

export function withNodeVariablesAside(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const rename = (name: string): string => (nodeVariables.includes(name) ? asidePrefix + name : name);
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [rename(name), value]));
}

/** Gives those variables their own names again, because they are meant for routes. An empty one was never set. */
export function restoreVariables(env: NodeJS.ProcessEnv = process.env): NodeJS.ProcessEnv {
  for (const [aside, value] of Object.entries(env)) {
    if (!aside.startsWith(asidePrefix)) continue;
    const name = aside.slice(asidePrefix.length);
    delete env[aside];
    if (value) env[name] = value;
    else delete env[name];
  }
  return env;
}
