import type { LoaderContext, LoaderDefinitionFunction } from '@rspack/core';
import { findPlaceUses, mayUsePlace, type PlaceUses } from './place-uses.ts';

export interface PlaceOptions {
  /** Hears of each module as it is compiled. */
  onModule(file: string, found: { code: string; uses: PlaceUses } | undefined): void;
  /** Code whose value is the module's place. */
  placeCode(file: string): string;
}

type SourceMap = Parameters<LoaderDefinitionFunction>[1];

/** A loader under which a bundled module still has a place of its own. No line moves, so the source map holds. */
export default function keepPlace(this: LoaderContext<PlaceOptions>, code: string, map: SourceMap): void {
  const { onModule, placeCode } = this.getOptions();
  const uses = mayUsePlace(code) ? findPlaceUses(code) : undefined;
  onModule(this.resourcePath, uses && (uses.spots.length > 0 || uses.loads) ? { code, uses } : undefined);
  let placed = code;
  for (const { start, end, member, isShorthand } of uses?.spots.toSorted((a, b) => b.start - a.start) ?? []) {
    const key = isShorthand ? `${code.slice(start, end)}: ` : '';
    placed = `${placed.slice(0, start)}${key}${placeCode(this.resourcePath)}.${member}${placed.slice(end)}`;
  }
  this.callback(null, placed, map);
}
