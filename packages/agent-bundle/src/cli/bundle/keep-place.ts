import { dirname } from 'node:path';
import { relativeName } from '@agent-bundle/runtime/platform';
import type { LoaderContext } from '@rspack/core';

/** A loader under which `import.meta` still names the module's own file, which lies unbundled beside the bundle. */
export default function keepPlace(this: LoaderContext<{ outputFolder: string }>, source: string): string {
  const path = relativeName(this.getOptions().outputFolder, this.resourcePath);
  return source
    .replace(/(?<!')import\.meta\.url/g, `new URL(${JSON.stringify(path)}, import.meta.url).href`)
    .replace(
      /(?<!')import\.meta\.dirname/g,
      `process.getBuiltinModule('path').join(import.meta.dirname, ${JSON.stringify(dirname(path))})`,
    );
}
