import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname } from 'node:path';
import { inspect } from 'node:util';
import { hideSecrets } from '../../platform/log.ts';
import { explainForeignCode } from '../../platform/native-code.ts';

/**
 * Describes errors by the author's file and line. The map beside `bundle` covers only the author's code,
 * and is read at the first error, because Node's own source-map support would read it at every start.
 */
export function createErrorDescriber(bundle: string): (error: unknown) => string {
  let map: SourceMap | undefined;

  function locate(stack: string): string | undefined {
    for (const frame of stack.split(`${bundle}:`).slice(1)) {
      const [line = 1, column = 1] = frame.split(':', 2).map((part) => Number.parseInt(part));
      try {
        map ??= new SourceMap(JSON.parse(readFileSync(`${bundle}.map`, 'utf8')));
      } catch {
        return undefined; // An update has removed the folder. The error itself matters more than its place.
      }
      const entry = map.findEntry(line - 1, column - 1);
      // On a line with no author's code before the frame, the nearest entry belongs to an earlier line.
      if (!('originalSource' in entry) || entry.generatedLine !== line - 1) continue;
      if (entry.originalSource) return `${entry.originalSource}:${entry.originalLine + 1}`;
    }
    return undefined;
  }

  return (error) => {
    if (!(error instanceof Error)) return hideSecrets(typeof error === 'string' && error ? error : inspect(error));
    const place = locate(error.stack ?? '');
    // A failed `fetch` says nothing but "fetch failed" itself.
    const cause = error.cause instanceof Error && !error.message.includes(error.cause.message) && error.cause.message;
    const message = hideSecrets([error.message || error.name, cause].filter(Boolean).join(': '));
    const foreign = explainForeignCode(dirname(bundle), error);
    return [place ? `${message} (at ${place})` : message, foreign].filter(Boolean).join('\n');
  };
}
