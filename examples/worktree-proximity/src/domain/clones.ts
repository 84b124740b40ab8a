/** A piece's id: its own name, after its clone's id where machines share a store. */
export function nameIn(clone: string | undefined, name: string): string {
  return clone ? `${clone}:${name}` : name;
}

/** An id is longer than a drive's letter. */
export function cloneOf(piece: string): string | undefined {
  return /^([0-9a-f]{2,}):/.exec(piece)?.[1];
}

/** A worktree's folder, which is meaningful only on its own machine. */
export function folderOf(piece: string): string {
  return piece.replace(/^[0-9a-f]{2,}:/, '');
}
