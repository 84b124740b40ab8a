import { relativeName } from '@agent-bundle/runtime/platform';
import type { Position } from 'acorn';
import { isLibraryPath } from '../bundle/libraries.ts';
import type { Problem } from '../diagnostics.ts';
import { analysis, sourceLine } from '../source.ts';

/** Unlike these, a `.js` file may be CommonJS, whose rules are looser. */
const moduleFile = /\.(m?ts|tsx|jsx|mjs)$/;
const mistake = /^(Identifier '.+' has already been declared|Export '.+' is not defined)/;

const mistakeIn = analysis(/\S/, (_program, error) => {
  const [cause] = (error instanceof SyntaxError && mistake.exec(error.message)) || [];
  return cause ? { cause, place: (error as { loc: Position }).loc } : undefined;
});

/** The bundler lets these pass, and its minifier can make code of them that runs. `files` are those that it read. */
export function findBadDeclarations(root: string, files: string[]): Problem[] {
  return files.flatMap((path) => {
    const file = relativeName(root, path);
    const found = moduleFile.test(file) && !isLibraryPath(file) && mistakeIn(path);
    if (!found) return [];
    const line = sourceLine(path, found.place.line, found.place.column + 1, 'es6');
    return { file, line, cause: `${found.cause}.`, fix: 'Correct the code.' };
  });
}
