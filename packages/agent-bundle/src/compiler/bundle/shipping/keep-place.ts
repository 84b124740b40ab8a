import type { PlaceUses } from './place-uses.ts';

/** A module's code with a place of its own in the bundle. `place` is code whose value is that place. */
export function keepPlace(code: string, { spots }: PlaceUses, place: string): string {
  let placed = code;
  for (const { start, end, member, isShorthand } of spots.toSorted((a, b) => b.start - a.start)) {
    const key = isShorthand ? `${code.slice(start, end)}: ` : '';
    placed = `${placed.slice(0, start)}${key}${place}.${member}${placed.slice(end)}`;
  }
  return placed;
}
