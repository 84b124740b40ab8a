/** A copy that finds a name as `process.env` does. On Windows, `PATH` is usually spelled `Path`. */
export function copyVariables(env: NodeJS.ProcessEnv, platform: string = process.platform): NodeJS.ProcessEnv {
  if (platform !== 'win32') return { ...env };
  const copy: Record<string | symbol, string | undefined> = {};
  const spelled = (name: string | symbol): string | symbol =>
    Object.keys(copy).find((known) => known.toUpperCase() === String(name).toUpperCase()) ?? name;
  const caseBlind = new Proxy(copy, {
    get: (_, name) => copy[spelled(name)],
    has: (_, name) => spelled(name) in copy,
    set: (_, name, value) => Reflect.set(copy, spelled(name), value),
    deleteProperty: (_, name) => delete copy[spelled(name)],
  });
  return Object.assign(caseBlind, env);
}

/** Windows and its programs need these from the start. Node gives a child its parent's, for each that it lacks. */
const windowsVariables =
  /^(HOME(DRIVE|PATH)|LOGONSERVER|PATH|SYSTEM(DRIVE|ROOT)|TEMP|USER(DOMAIN|NAME|PROFILE)|WINDIR)$/i;

export function isSystemVariable(name: string, platform: string = process.platform): boolean {
  return platform === 'win32' && windowsVariables.test(name);
}
