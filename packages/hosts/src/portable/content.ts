import { standardSkill } from '../common/content.ts';
import type { ContentWriter } from '../content.ts';

export const portableContent: ContentWriter = {
  skill: (skill) => ({ as: skill.name, ...standardSkill(skill) }),
  command: () => ({ leftOut: ['The format has no commands.'] }),
  agent: () => ({ leftOut: ['The format has no agents.'] }),

  server(server) {
    const variable = 'url' in server ? server.bearerTokenEnv : server.passEnv?.[0];
    if (variable) return { leftOut: `The format cannot ask for the user's ${variable}.` };
    return {
      entry:
        'url' in server
          ? { type: 'streamable-http', url: server.url, headers: server.headers }
          : { type: 'stdio', command: server.command, args: server.args, env: server.env },
    };
  },

  ignores: {
    settings: "The format has no settings, so the defaults apply unless a client passes the user's variables.",
  },
};
