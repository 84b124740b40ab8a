import { dirname } from 'node:path';
import { relativeName } from '@agent-bundle/runtime/platform';
import type { LoaderContext } from '@rspack/core';

const hostsEntry = "process.getBuiltinModule('module').createRequire(import.meta.url).resolve('@agent-bundle/hosts')";

/** A loader under which `import.meta.dirname` still names a built-in host's folder, wherever that package is installed. */
export default function keepHostsPlace(this: LoaderContext<{ hostsFolder: string }>, source: string): string {
  const path = JSON.stringify(relativeName(this.getOptions().hostsFolder, dirname(this.resourcePath)));
  return source.replaceAll(
    'import.meta.dirname',
    `process.getBuiltinModule('path').join(${hostsEntry}, '..', ${path})`,
  );
}
