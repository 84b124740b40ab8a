/** A variable that would do harm or get lost on its way to our programs travels under this prefix. */
export const asidePrefix = 'AGENT_BUNDLE_ASIDE_';

/** Node reads these as it starts, and a stale one ends it. */
export const nodeVariables = ['NODE_OPTIONS', 'NODE_ICU_DATA', 'OPENSSL_CONF'];

/** Gives those variables their own names again, because they are meant for routes. An empty one was never set. */
export function restoreVariables(): void {
  for (const [aside, value] of Object.entries(process.env)) {
    if (!aside.startsWith(asidePrefix)) continue;
    const name = aside.slice(asidePrefix.length);
    delete process.env[aside];
    if (value) process.env[name] = value;
    else delete process.env[name];
  }
}
