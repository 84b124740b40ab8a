import { type DrivenHostName, type Host, type HostDriver, type Target, toHost, withBuiltIn } from '@agent-bundle/hosts';

/** A host that the kit can run. */
export interface DrivenHost extends Host {
  driver: HostDriver;
  /** Its command's name. */
  program: string;
}

/** Every built-in host that the kit can run, for `test.each`. */
export const hostNames = withBuiltIn().flatMap(({ name, driver }) => (driver ? name : [])) as DrivenHostName[];

export function drivenHost(target: Target): DrivenHost {
  const host = toHost(target);
  if (!host.driver) throw new Error(`${host.title} has no driver, so the kit cannot run it.`);
  return { ...host, driver: host.driver, program: host.installer?.program ?? host.name };
}
