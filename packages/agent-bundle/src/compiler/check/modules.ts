import type { Report } from '../diagnostics.ts';
import type { Inspection, ModuleFacts } from '../inspect.ts';

/** The modules that loaded. `compiled` is false if a compile error, already reported, may be why one did not. */
export function checkModules(
  inspections: Map<string, Inspection>,
  compiled: boolean,
  report: Report,
): Map<string, ModuleFacts> {
  const loaded = new Map<string, ModuleFacts>();
  for (const [file, facts] of inspections) {
    if ('error' in facts) {
      if (!compiled && /Module (build|parse) failed|Cannot find module/.test(facts.error)) continue;
      const fix = 'The build loads each module to read its config. Move work that can fail into the function.';
      report('load-failed', { file, cause: facts.error, fix });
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
  return loaded;
}
