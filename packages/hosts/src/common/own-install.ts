import { buildIn, type ProjectScope } from '../project-scope.ts';
import { shellWord } from './shell-word.ts';

/** For a host like Gemini CLI, whose extensions lie only in the home. No setting of a workspace names one. */
export function eachInstallsExtension(host: string): ProjectScope {
  return {
    settings: () => [],
    next({ source }) {
      const from = 'path' in source ? [buildIn(source, host)] : [source.url, '--ref', source.branch!];
      return `Each teammate runs, for all of their folders: ${host} extensions install ${from.map(shellWord).join(' ')}`;
    },
  };
}
