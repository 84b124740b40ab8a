import { markdownFile, otherFields, pointToArguments, standardSkill, unexpanded } from '../common/content.ts';
import { bearerHeaders } from '../common/servers.ts';
import type { ContentWriter } from '../content.ts';
import { installedRoot } from './user-hooks.ts';

export const cursorContent: ContentWriter = {
  serverSyntax: { root: '${CURSOR_PLUGIN_ROOT}', expands: ['headers'], sse: true },
  rootInText: (plugin) => ({ command: installedRoot(plugin), agent: installedRoot(plugin) }),
  skill: standardSkill,

  // No placeholder for arguments is documented.
  command({ name, fields, body: written }) {
    const body = pointToArguments(written, `/${name}`);
    const { files } = markdownFile(`commands/${name}.md`, { fields: { name, ...fields }, body }, [
      'name',
      'description',
    ]);
    const leftOut = [...otherFields(fields, ['description', 'disable-model-invocation']), ...unexpanded(body)];
    return { as: `/${name}`, files, leftOut };
  },

  agent({ name, fields, body, tools }) {
    // Without its limit, the agent would gain tools.
    if (tools || fields.disallowedTools) return { leftOut: ["Cursor documents no way to limit an agent's tools."] };
    const part = { fields: { name, ...fields }, body };
    const { files, leftOut } = markdownFile(`agents/${name}.md`, part, ['name', 'description']);
    return { as: name, files, leftOut: [...leftOut, ...unexpanded(body)] };
  },

  server(server) {
    if ('url' in server)
      return { entry: { url: server.url, headers: bearerHeaders(server.headers, server.bearerTokenEnv) } };
    const passed = Object.fromEntries(server.passEnv?.map((name) => [name, `\${${name}}`]) ?? []);
    return { entry: { command: server.command, args: server.args, env: { ...server.env, ...passed } } };
  },
};
