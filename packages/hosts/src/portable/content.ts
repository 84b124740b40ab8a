import { skillsOnly, standardSkill } from '../common/content.ts';
import type { ContentWriter, Placement, SkillPart } from '../content.ts';
import { whyNotPortable } from './servers.ts';

/** Codex puts no more of this format's SKILL.md into a prompt, and does not tell the model. It does give the path. */
const promptBytes = 8000;
const readOn = 'This file is long, and you may have been given only its start. If so, read all of it before you begin.';

function skill(part: SkillPart): Placement {
  const written = standardSkill(part);
  if (Object.values(written.files).every((file) => Buffer.byteLength(file) <= promptBytes)) return written;
  const { files, leftOut } = standardSkill({ ...part, body: `${readOn}\n\n${part.body}` });
  const cut = 'Codex cuts it at 8,000 bytes, so a first line tells the model to read the rest from the file.';
  return { as: part.name, files, leftOut: [...leftOut, cut] };
}

export const portableContent: ContentWriter = {
  ...skillsOnly,
  skill,
  serverSyntax: { root: '${PLUGIN_ROOT}', sse: true },

  server(server) {
    const reason = whyNotPortable(server);
    if (reason) return { leftOut: reason };
    return {
      entry:
        'url' in server
          ? { type: server.type === 'sse' ? 'sse' : 'streamable-http', url: server.url, headers: server.headers }
          : { type: 'stdio', command: server.command, args: server.args, env: server.env },
    };
  },

  ignores: {
    settings: "The format has no settings, so the defaults apply unless a client passes the user's variables.",
  },
};
