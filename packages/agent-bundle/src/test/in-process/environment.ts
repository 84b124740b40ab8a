import { AsyncLocalStorage } from 'node:async_hooks';

const inside = new AsyncLocalStorage<boolean>();
let queue: Promise<unknown> = Promise.resolve();

/** Lends this process's directory and variables to one request at a time, since routes read them as any script does. */
export function inEnvironment<T>(cwd: string, env: Record<string, string>, task: () => Promise<T>): Promise<T> {
  if (inside.getStore()) return Promise.reject(new Error('One request cannot wait for another. Make them in turn.'));
  const result = queue.then(async () => {
    const [ownCwd, ownEnv] = [process.cwd(), { ...process.env }];
    process.chdir(cwd);
    Object.assign(process.env, env);
    try {
      return await inside.run(true, task);
    } finally {
      for (const name of Object.keys(process.env)) if (!(name in ownEnv)) delete process.env[name];
      Object.assign(process.env, ownEnv);
      process.chdir(ownCwd);
    }
  });
  queue = result.catch(() => {});
  return result;
}
