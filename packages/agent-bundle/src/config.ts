import type { DeclaredServer, Host, HostName, LanguageServer } from '@agent-bundle/hosts';
import type { SettingConfig } from '@agent-bundle/runtime/host';

export interface Config<Outside extends Host = never> {
  /** The version comes from `package.json`. */
  plugin: { name: string; description: string };
  /** The names of built-in hosts, and any others that `defineHost` has made. */
  targets: readonly (HostName | Outside)[];
  /** Lets routes publish notices, and adds the hooks that deliver them. */
  notices?: boolean;
  /** Adds the secret setting `postgresUrl`. With a URL there, machines share state and notices in that database. */
  postgres?: boolean;
  /** Values that the plugin's user may choose, by camelCase key. Routes read them from `settings`. */
  settings?: Record<string, SettingConfig>;
  /** MCP servers that others wrote, by name. The plugin's own are folders of `src/mcp`. */
  mcpServers?: Record<string, DeclaredServer>;
  /** Language servers by name, for the hosts that start them. */
  lspServers?: Record<string, LanguageServer>;
  /** What a host starts for a hook. The default is `bash`. With `node` the plugin needs no bash, and each hook starts Node. */
  client?: 'bash' | 'node';
  /** Makes the build for each host that takes npm packages one, named `<npm>-<host>`. Qwen Code needs a scope: `@acme/guard`. */
  npm?: string;
  /**
   * Takes `src/skills`, `src/commands` and `src/agents` as Claude Code takes a plugin's: no name is skipped, no script is
   * compiled, and Claude Code gets each file's own bytes. `import` sets it.
   */
  verbatim?: boolean;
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
export function defineConfig<Outside extends Host = never>(config: Config<Outside>): Config<Outside> {
  return config;
}
