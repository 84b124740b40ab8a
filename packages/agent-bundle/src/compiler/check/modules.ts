import { listFiles, type Problem, type Report } from '../diagnostics.ts';
import type { Inspection, ModuleFacts } from '../inspect.ts';

/** The modules that loaded. The compile errors of `brokenFiles` are reported already, and may be why one did not. */
export function checkModules(
  inspections: Map<string, Inspection>,
  brokenFiles: string[],
  report: Report,
): Map<string, ModuleFacts> {
  const loaded = new Map<string, ModuleFacts>();
  const filesByError = new Map<string, string[]>();
  for (const [file, facts] of inspections) {
    if ('error' in facts) {
      filesByError.set(facts.error, [...(filesByError.get(facts.error) ?? []), file]);
      continue;
    }
    // src/services is also a usual place for modules that routes import.
    if (facts.defaultType !== 'function' && !facts.state && !file.startsWith('src/services/')) {
      const type = facts.defaultType;
      const cause = type === 'undefined' ? 'It has no default export.' : `Its default export is of type ${type}.`;
      const fix = 'Default-export a function. If the file is not a route or a provider, start its name with "_".';
      report('no-default-export', { file, cause, fix });
    }
    loaded.set(file, facts);
  }
  for (const [error, files] of filesByError) {
    const problem = loadProblem(error, files);
    const isEcho =
      brokenFiles.includes(problem.file) ||
      (brokenFiles.length > 0 && /Module (build|parse) failed|Cannot find module/.test(error));
    if (!isEcho) report('load-failed', problem);
  }
  return loaded;
}

/** One mistake stops every module that imports its file, so it is reported where it was thrown. */
function loadProblem(error: string, files: string[]): Problem {
  const [place = '', file = files[0]!, line] = / \(at (.+):(\d+)\)$/m.exec(error) ?? [];
  const others = files.filter((each) => each !== file);
  return {
    file,
    line: Number(line) || undefined,
    cause: error.replace(place, '') + (others.length > 0 ? `\nIt also stops ${listFiles(others)} from loading.` : ''),
    fix: 'The build loads each module to read its config. Correct the code, or move work that can fail into the function.',
  };
}
