import { argumentsPlaceholder, standardSkill } from '../common/content.ts';
import type { ContentWriter, MarkdownPart, Placement } from '../content.ts';

/** Keeps a skill out of the model's list, so that it runs only when the person names it. */
const onRequestOnly = 'policy:\n  allow_implicit_invocation: false\n';

function skill({ name, fields: given, body }: MarkdownPart, plugin: string): Placement {
  const { 'disable-model-invocation': isHidden, ...fields } = given;
  const { files, leftOut } = standardSkill({ name, fields, body });
  if (isHidden) files[`skills/${name}/agents/openai.yaml`] = onRequestOnly;
  return { as: `$${plugin}:${name}`, files, leftOut };
}

export const codexContent: ContentWriter = {
  skill,

  // Codex has no commands. It would make a skill of one by itself, but silently skips any that takes arguments.
  command: ({ name, fields, body }, plugin) =>
    skill(
      {
        name,
        fields: { ...fields, 'disable-model-invocation': true },
        body: body.replace(argumentsPlaceholder, () => `[what the user wrote after $${plugin}:${name}]`),
      },
      plugin,
    ),

  agent: () => ({ leftOut: ['A plugin cannot add agents.'] }),

  server: (server) => ({
    entry:
      'url' in server
        ? { url: server.url, http_headers: server.headers, bearer_token_env_var: server.bearerTokenEnv }
        : { command: server.command, args: server.args, env: server.env, env_vars: server.passEnv },
  }),

  ignores: { prompts: 'It does not ask servers for prompts. A command works there.' },
};
