import type { SettingConfig } from './settings.ts';

/** What `postgres: true` adds to a plugin's settings. */
export const postgresSettings = {
  postgresUrl: {
    type: 'string',
    secret: true,
    description:
      'The URL of a PostgreSQL database in which machines share state. Without one, state stays on this machine.',
  },
  storeId: {
    type: 'string',
    description:
      "Machines with the same id share one store in that database. Without one, the repository's remote decides.",
  },
} satisfies Record<string, SettingConfig>;

export type PostgresSettings = Partial<Record<keyof typeof postgresSettings, string>>;
