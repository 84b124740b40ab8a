import { readFileSync } from 'node:fs';

/** The `<plugin>@<marketplace>` name of the plugin that a local marketplace file lists. */
export function listedPlugin(file: string): string {
  const { name, plugins } = JSON.parse(readFileSync(file, 'utf8')) as { name: string; plugins?: { name: string }[] };
  if (!plugins?.[0]) throw new Error(`${file} lists no plugin.`);
  return `${plugins[0].name}@${name}`;
}
