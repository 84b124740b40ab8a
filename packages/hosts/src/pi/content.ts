import { allArguments, markdownFile, skillFile, unexpanded } from '../common/content.ts';
import { moduleRoot } from '../common/module.ts';
import { bearerHeaders, unlessEmpty } from '../common/servers.ts';
import type { ContentWriter } from '../content.ts';
import { agentFolder, copiesFolder } from './layout.ts';

/** Without this, the model reaches a server's tools only through `codemode`, which is off by default. */
export const exposure = 'direct';

const skillFields = ['disable-model-invocation'];
const byPosition = /\$ARGUMENTS\[(\d+)\]|\$(\d+)\b/g;
/** A `$` that is text to Claude Code and a placeholder to Pi. */
const plainDollar = /(?<!\\)\\\$(?=\d|ARGUMENTS)|\$(?=[@\d]|\{(?:\d+|ARGUMENTS|@):)/;
const dollars = new RegExp(`${byPosition.source}|${plainDollar.source}`, 'g');

/**
 * Claude Code counts arguments from 0, and leaves a `$5` as it is if there are fewer. Pi counts from 1 and has no
 * escape, but it has defaults, and never an argument 0.
 */
function withPiPlaceholders(body: string): string {
  return body.replace(dollars, (written, long?: string, short?: string) => {
    if (long) return `\${${Number(long) + 1}:-}`;
    return short ? `\${${Number(short) + 1}:-${written}}` : '${0:-$}';
  });
}

/** In these values Pi expands each `$`, and runs as a command one that starts with `!`. Only `${NAME}` is meant so. */
function asLiterals(values: Record<string, string> = {}): object | undefined {
  return unlessEmpty(Object.entries(values).map(([name, value]) => [name, value.replace(/\$(?!\{\w+\})|^!/g, '$$$&')]));
}

export const piContent: ContentWriter = {
  serverSyntax: { root: moduleRoot, expands: ['headers'] },
  // It fills in nothing for its own folder, so a command names the one to which `install` copies.
  rootInText: (plugin) => ({ command: `$HOME/${agentFolder}/${copiesFolder}/${plugin}` }),
  skillFields,

  skill(skill) {
    const { files, leftOut } = skillFile(skill, skillFields);
    return { as: `/skill:${skill.name}`, files, leftOut: [...leftOut, ...unexpanded(skill.body, allArguments)] };
  },

  command({ name, fields: { 'disable-model-invocation': _always, ...fields }, body }) {
    const prompt = { fields, body: withPiPlaceholders(body) };
    const { files, leftOut } = markdownFile(`prompts/${name}.md`, prompt, ['description', 'argument-hint']);
    return { as: `/${name}`, files, leftOut: [...leftOut, ...unexpanded(body.replace(byPosition, ''))] };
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
