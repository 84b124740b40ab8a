import type { ReactNode } from 'react';
import { decodeDocument, type ProgressListener } from './decode.ts';
import { encodeDocument } from './encode.ts';
import type { AgentDocument } from './nodes.ts';

/** Takes a tree through Flight and back inside one process. */
export async function renderDocument(tree: ReactNode, onProgress?: ProgressListener): Promise<AgentDocument> {
  const decoder = decodeDocument(onProgress);
  const errors: unknown[] = [];
  await encodeDocument(tree, { write: decoder.write, describeError: (error) => String(errors.push(error)) });
  if (errors.length > 0) throw errors[0];
  return decoder.document;
}
