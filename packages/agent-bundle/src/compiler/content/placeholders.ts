import { runtimeFiles } from '@agent-bundle/runtime/host';
import type { Report } from '../diagnostics.ts';
import type { WrittenPart } from './markdown-part.ts';
import type { Content } from './read.ts';
import { pluginRoot } from './root-paths.ts';

/** It names Node, because that reads alike in every shell, and needs no run bit, which an install may drop. */
const cliCommand = `node "${pluginRoot}/${runtimeFiles.cliLauncher}"`;

/** Puts Claude Code's words for `{{cli}}` and `{{pluginRoot}}`. Each other host then gets its own for those. */
export function fillPlaceholders(content: Content, hasCli: boolean, report: Report): Content {
  function filled(text: string): string {
    const withRoot = text.replaceAll('{{pluginRoot}}', () => pluginRoot);
    return hasCli ? withRoot.replaceAll('{{cli}}', () => cliCommand) : withRoot;
  }
  function fill<Part extends WrittenPart>(part: Part): Part {
    const { file, original } = part;
    const body = filled(part.body);
    if (body.includes('{{cli}}')) {
      const cause = 'It names {{cli}}, and the plugin has no CLI route.';
      report('part-doubtful', { file, cause, fix: 'Add one, as src/cli/<name>.tsx.' });
    }
    return body === part.body ? part : { ...part, body, original: { path: original.path } };
  }
  const { skills, commands, agents } = content;
  return { ...content, skills: skills.map(fill), commands: commands.map(fill), agents: agents.map(fill) };
}
