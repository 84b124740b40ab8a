import type { Loaders, ServiceAccess } from '../request/app.ts';
import { structuredFrames } from '../wire/structured.ts';
import { rootOf, serviceAccess } from './access.ts';
import { type Instance, startInstance } from './instance.ts';

function copy<Value>(value: Value): Value {
  return structuredFrames.decode(Buffer.concat(structuredFrames.encode(value))) as Value;
}

/** Services in this process, for the test kit and for a CLI route in a sandbox. Values are copied as they are between processes. */
export function localServices(loaders: Loaders): ServiceAccess & { close(): Promise<void> } {
  const instances = new Map<string, Instance>();
  const access = serviceAccess(loaders, async ({ service, method, args }, place) => {
    const cwd = rootOf(place);
    const key = `${service}\0${cwd}`;
    if (!instances.has(key)) {
      const instance = startInstance(service, { ...place, cwd });
      instances.set(key, instance);
      instance.started.catch(() => (instances.delete(key), instance.close()));
    }
    return copy(await instances.get(key)!.call(method, copy(args)));
  });
  return {
    ...access,
    async close() {
      await Promise.all([...instances.values()].map((instance) => instance.close()));
    },
  };
}
