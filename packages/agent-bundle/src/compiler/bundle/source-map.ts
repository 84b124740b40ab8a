import { GenMapping, maybeAddSegment, toEncodedMap } from '@jridgewell/gen-mapping';
import { decodedMappings, TraceMap } from '@jridgewell/trace-mapping';
import { isLibraryPath } from './libraries.ts';

/** Keeps only which line of the author's own files each part of the bundle came from: a small fraction of the map. */
export function keepAuthorLines(sourceMap: string): string {
  const full = new TraceMap(sourceMap);
  const kept = new GenMapping();
  const isAuthors = full.sources.map(
    (source) => source !== null && !isLibraryPath(source) && !/^webpack\/|^\.agent-bundle/.test(source),
  );
  decodedMappings(full).forEach((segments, line) => {
    if (!segments.some(([, source]) => source !== undefined && isAuthors[source])) return;
    for (const [column, source, sourceLine] of segments) {
      if (source !== undefined && isAuthors[source]) {
        maybeAddSegment(kept, line, column, full.sources[source]!, sourceLine!, 0);
      } else {
        maybeAddSegment(kept, line, column, '', 0, 0);
      }
    }
  });
  const { version, sources, names, mappings } = toEncodedMap(kept);
  return JSON.stringify({ version, sources, names, mappings });
}
