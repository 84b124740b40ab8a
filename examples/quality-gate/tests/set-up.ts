import { mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { events, type LoadOptions, loadPlugin } from 'agent-bundle/test';

export async function setUp(
  settings: LoadOptions['settings'],
  files: Record<string, string> = {},
  services?: LoadOptions['services'],
) {
  const plugin = await loadPlugin({ settings, services });
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(plugin.cwd, path)), { recursive: true });
    writeFileSync(join(plugin.cwd, path), text, { mode: 0o755 });
  };
  for (const [path, text] of Object.entries(files)) write(path, text);
  return {
    ...plugin,
    write,
    /** Links one of this example's packages into a folder, as its `typescript`. */
    install(name: string, folder = '.') {
      mkdirSync(join(plugin.cwd, folder, 'node_modules'), { recursive: true });
      symlinkSync(
        realpathSync(join(import.meta.dirname, '../node_modules', name)),
        join(plugin.cwd, folder, 'node_modules/typescript'),
      );
    },
    /** What the agent hears with its next event. */
    heard: async () => (await plugin.fire(events.toolAfter({ shell: 'ls' }))).context,
    read: (path: string) => readFileSync(join(plugin.cwd, path), 'utf8'),
    edit(path: string, content: string, ok = true, cwd = plugin.cwd) {
      write(path, content);
      return plugin.fire(events.toolAfter({ write: join(plugin.cwd, path), content }, { ok }), { cwd });
    },
  };
}
