import type { HostName } from '@agent-bundle/hosts';

export interface Config {
  /** The version comes from `package.json`. */
  plugin: { name: string; description: string };
  targets: readonly HostName[];
  /** Lets routes publish notices, and adds the hooks that deliver them. */
  notices?: boolean;
}

/**
 * Types the default export of `agent-bundle.config.ts`.
 *
 * @example
 * export default defineConfig({
 *   plugin: { name: 'guard', description: 'Stops destructive commands.' },
 *   targets: ['claude', 'codex'],
 * });
 */
export function defineConfig(config: Config): Config {
  return config;
}
