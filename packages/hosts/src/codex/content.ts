import { parseDocument, stringify } from 'yaml';
import { pointToArguments, standardSkill } from '../common/content.ts';
import { fieldsOf } from '../common/fields.ts';
import type { ContentWriter, Placement, SkillPart } from '../content.ts';

const settingsFile = 'agents/openai.yaml';

function skill({ name, fields: given, body, files: own }: SkillPart, plugin: string): Placement {
  const { 'disable-model-invocation': isHidden, ...fields } = given;
  const { files, leftOut } = standardSkill({ name, fields, body });
  if (isHidden) {
    const path = `skills/${name}/${settingsFile}`;
    const document = parseDocument(Buffer.from(own[path] ?? '').toString());
    if (document.errors.length > 0) leftOut.push(`Its ${settingsFile} is left out, because it is not valid YAML.`);
    const settings = document.errors.length > 0 ? {} : fieldsOf(document.toJS());
    // This keeps a skill out of the model's list, so that it runs only when the person names it.
    const policy = { ...fieldsOf(settings.policy), allow_implicit_invocation: false };
    files[path] = stringify({ ...settings, policy });
  }
  return { as: `$${plugin}:${name}`, files, leftOut };
}

export const codexContent: ContentWriter = {
  skill,

  // Codex has no commands. It would make a skill of one by itself, but silently skips any that takes arguments.
  command({ name, fields, body: written }, plugin) {
    const body = pointToArguments(written, `$${plugin}:${name}`);
    return skill({ name, fields: { ...fields, 'disable-model-invocation': true }, body, files: {} }, plugin);
  },

  agent: () => ({ leftOut: ['A plugin cannot add agents.'] }),

  server: (server) => ({
    entry:
      'url' in server
        ? { url: server.url, http_headers: server.headers, bearer_token_env_var: server.bearerTokenEnv }
        : { command: server.command, args: server.args, env: server.env, env_vars: server.passEnv },
  }),

  ignores: { prompts: 'It does not ask servers for prompts. A command works there.' },
};
