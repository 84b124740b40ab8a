import { allArguments, markdownFile, skillFile, unexpanded } from '../common/content.ts';
import { bearerHeaders, unlessEmpty } from '../common/servers.ts';
import type { ContentWriter } from '../content.ts';

/** Without this, the model reaches a server's tools only through `codemode`, which is off by default. */
export const exposure = 'direct';

const skillFields = ['disable-model-invocation'];
/** Claude Code counts arguments from 0, and Pi from 1. */
const byPosition = /\$ARGUMENTS\[(\d+)\]|\$(\d)\b/g;
/** Pi fills these in too, and none of them can be escaped. */
const ownSyntax = /\$(?:@|\d+|\{(?:\d+|ARGUMENTS|@):-[^}]*\}|\{@:[\d:]+\})/g;

/** In these values Pi expands each `$`, and runs as a command one that starts with `!`. */
function asLiterals(values: Record<string, string> = {}): object | undefined {
  return unlessEmpty(Object.entries(values).map(([name, value]) => [name, value.replace(/\$|^!/g, '$$$&')]));
}

export const piContent: ContentWriter = {
  skillFields,

  skill(skill) {
    const { files, leftOut } = skillFile(skill, skillFields);
    return { as: `/skill:${skill.name}`, files, leftOut: [...leftOut, ...unexpanded(skill.body, allArguments)] };
  },

  command({ name, fields: { 'disable-model-invocation': _always, ...fields }, body }) {
    const counted = body.replace(byPosition, (_all, long, short) => `$${Number(long ?? short) + 1}`);
    const { files, leftOut } = markdownFile(`prompts/${name}.md`, { fields, body: counted }, [
      'description',
      'argument-hint',
    ]);
    const rest = body.replace(byPosition, '');
    const filled = [...new Set(rest.match(ownSyntax))].map((text) => `It puts arguments in place of ${text}.`);
    return { as: `/${name}`, files, leftOut: [...leftOut, ...unexpanded(rest), ...filled] };
  },

  agent: () => ({ leftOut: ['It has no subagents.'] }),

  server(server) {
    if ('url' in server) {
      const headers = bearerHeaders(asLiterals(server.headers), server.bearerTokenEnv);
      return { entry: { url: server.url, headers, exposure } };
    }
    // A server gets all of Pi's environment, so `passEnv` asks for nothing more.
    return { entry: { command: server.command, args: server.args, env: asLiterals(server.env), exposure } };
  },

  ignores: { prompts: 'It does not ask servers for prompts. A command works there.' },
};
