import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HostHome } from 'agent-bundle/test';

/** Records what a person's review in Codex records. */
export async function trustInCodex(home: HostHome): Promise<void> {
  const input = [
    '{"id":1,"method":"initialize","params":{"clientInfo":{"name":"test","version":"0"}}}',
    '{"id":2,"method":"hooks/list","params":{}}\n',
  ].join('\n');
  const reply = /^\{"id":2,.*\n/m;
  const { stdout } = await home.run(['codex', 'app-server'], { input, until: (text) => reply.test(text) });
  for (const { key, currentHash } of JSON.parse(reply.exec(stdout)![0]).result.data[0].hooks) {
    const [declaration, contents] = currentHash.split('/');
    const table = `\n[hooks.state."${key}"]\ntrusted_hash = "${declaration}"\ntrusted_content_hash = "${contents}"\n`;
    appendFileSync(join(home.path, '.codex/config.toml'), table);
  }
}
