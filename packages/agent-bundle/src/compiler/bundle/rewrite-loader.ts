// Rspack loads this file apart from the bundled command line, so all that it imported would be loaded a second time.
import type { LoaderContext, LoaderDefinitionFunction } from '@rspack/core';

/** It must move no line, so that the source map holds. */
export type Rewrite = (bytes: Buffer, file: string) => Buffer | string;

type SourceMap = Parameters<LoaderDefinitionFunction>[1];

export const raw = true;

/** A loader that runs the function in its options. */
export default function rewriteModule(this: LoaderContext<{ rewrite: Rewrite }>, bytes: Buffer, map: SourceMap): void {
  this.callback(null, this.getOptions().rewrite(bytes, this.resourcePath), map);
}
