import { type Host, type HostDriver, neverRunNote, type Target, toHost, withBuiltIn } from '@agent-bundle/hosts';

/** A host that the kit can run. */
export interface DrivenHost extends Host {
  driver: HostDriver;
  /** Its command's name. */
  program: string;
}

/** The hosts that every project may be expected to target and pin, for `test.each`. The kit takes any other by name. */
export const hostNames: UsualHostName[] = ['claude', 'codex', 'gemini'];

export type UsualHostName = 'claude' | 'codex' | 'gemini';

/** Every built-in host that the kit can run. */
export function drivenHosts(): DrivenHost[] {
  return withBuiltIn().flatMap((host) => (host.driver ? drivenHost(host) : []));
}

export function drivenHost(target: Target): DrivenHost {
  const host = toHost(target);
  if (!host.driver) {
    const note = neverRunNote(host);
    const more = note ? ` ${note} Test it with loadPlugin or createSandbox.` : '';
    throw new Error(`${host.title} has no driver, so the kit cannot run it.${more}`);
  }
  return { ...host, driver: host.driver, program: host.installer?.program ?? host.name };
}
