import { parseDocument, stringify } from 'yaml';
import { pointToArguments, standardSkill, thisFolder } from '../common/content.ts';
import { fieldsOf } from '../common/fields.ts';
import { unlessEmpty } from '../common/servers.ts';
import type { ContentWriter, DeclaredServer, Placement, SkillPart } from '../content.ts';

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

function remoteServer(server: Extract<DeclaredServer, { url: string }>): ReturnType<ContentWriter['server']> {
  const [fixed, named] = [[] as [string, string][], [] as [string, string][]];
  for (const [header, value] of Object.entries(server.headers ?? {})) {
    const [, variable] = /^\$\{(\w+)\}$/.exec(value) ?? [];
    if (variable) named.push([header, variable]);
    else if (!value.includes('${')) fixed.push([header, value]);
    else return { leftOut: `It takes a variable only as the whole of a header, and "${header}" holds more.` };
  }
  const headers = { http_headers: unlessEmpty(fixed), env_http_headers: unlessEmpty(named) };
  return { entry: { url: server.url, ...headers, bearer_token_env_var: server.bearerTokenEnv } };
}

export const codexContent: ContentWriter = {
  skill,

  // Codex has no commands. It would make a skill of one by itself, but silently skips any that takes arguments.
  command({ name, fields, body: written }, plugin) {
    const body = pointToArguments(written, `$${plugin}:${name}`);
    return skill({ name, fields: { ...fields, 'disable-model-invocation': true }, body, files: {} }, plugin);
  },

  agent: () => ({ leftOut: ['A plugin cannot add agents.'] }),

  server(server) {
    if ('url' in server) return remoteServer(server);
    return { entry: { command: server.command, args: server.args, env: server.env, env_vars: server.passEnv } };
  },

  serverSyntax: { root: '.', expands: ['headers'] },
  rootInText: () => ({ command: `${thisFolder}/../..` }),

  ignores: { prompts: 'It does not ask servers for prompts. A command works there.' },
};
