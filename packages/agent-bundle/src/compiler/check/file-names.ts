import { nameKey, whyUnportable } from '@agent-bundle/runtime/platform';
import type { PlacedPart } from '../content/place.ts';
import { refuser, type Report } from '../diagnostics.ts';

/**
 * Refuses the files and folders that would keep an artifact from being checked out on Windows or macOS.
 * A `verbatim` plugin must keep its names, and gets a warning.
 */
export function checkFileNames(parts: PlacedPart[], verbatim: boolean, report: Report): void {
  for (const { source, targets } of parts) {
    const causes = new Map<string, string>();
    for (const { files = {} } of Object.values(targets)) {
      const seen = new Map<string, string>();
      for (const path of new Set(Object.keys(files).flatMap(withFolders))) {
        const name = path.slice(path.lastIndexOf('/') + 1);
        const [twin, reason] = [seen.get(nameKey(path)), whyUnportable(name)];
        seen.set(nameKey(path), path);
        // Each host has its own name for a part's file, and one of them says enough.
        if (reason) causes.set(reason, causes.get(reason) ?? `The plugin would hold ${path}, and ${reason}.`);
        if (twin) causes.set(path, `${twin} and ${path} differ only in case or Unicode form, so some systems see one.`);
      }
    }
    const refuse = refuser(report, verbatim ? 'part-doubtful' : 'name-unportable', source);
    for (const cause of causes.values()) refuse(cause, 'Rename it.');
  }
}

function withFolders(path: string): string[] {
  return path.split('/').map((_, index, names) => names.slice(0, index + 1).join('/'));
}
