import type { Manifest } from './manifest.ts';
import { postgresVariables } from '../store/postgres/parameters.ts';

/** What a store reads from the environment beside its settings. */
export function storeVariables({ postgres }: Manifest): string[] {
  return postgres ? postgresVariables : [];
}

/** The variables by which a person configures a plugin. Its hooks and its servers must get the same. */
export function userVariables(manifest: Manifest): string[] {
  return [...manifest.settings.map(({ variable }) => variable), ...storeVariables(manifest)];
}
