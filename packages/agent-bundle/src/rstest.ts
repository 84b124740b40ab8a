import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { relativeName } from '@agent-bundle/runtime/platform';
import type { RsbuildPlugin, RstestConfig } from '@rstest/core';
import { validate } from './compiler/build.ts';
import { askFile } from './compiler/bundle/host-modules.ts';
import { ownerOf, rawQuery, rawText, sharedPackage } from './compiler/bundle/project-code.ts';
import { entryFile } from './compiler/bundle/renderer.ts';
import { copiedFolders } from './compiler/content/copies.ts';
import { formatDiagnostic } from './compiler/diagnostics.ts';
import type { Artifact } from './compiler/emit/write.ts';
import { syntaxOf } from './compiler/source.ts';
import { createScratch } from './scratch.ts';
import { writeFiles } from './write-files.ts';

type Resolve = (folder: string, request: string) => Promise<string>;

/** Hands the tests what the compiler would hand the bundler, and the manifest. */
const projectPlugin: RsbuildPlugin = {
  name: 'agent-bundle',
  setup(api) {
    const root = api.context.rootPath;
    const [entry, ask] = [join(root, entryFile), join(root, askFile)];
    let standIns: Record<string, string> = {};

    api.transform({ test: entry }, async ({ addContextDependency, addDependency }) => {
      for (const folder of ['src', 'assets', ...copiedFolders]) addContextDependency(join(root, folder));
      addDependency(join(root, 'agent-bundle.config.ts'));
      const result = await validate(root);
      if (!result.ok) return exporting({ diagnostics: result.diagnostics.map(formatDiagnostic).join('\n\n') });
      standIns = result.generated.standIns;
      const { generated, manifest, project, artifact } = result;
      return generated.entry + exporting({ root, plugins: layOut(artifact), manifest, settings: project.settings });
    });
    api.transform(
      { test: [/\.md$/, ask], resourceQuery: { not: rawQuery } },
      ({ code, resourcePath }) => standIns[relativeName(root, resourcePath)] ?? code,
    );

    api.modifyRspackConfig((config, { rspack }) => {
      config.plugins.push(new rspack.experiments.VirtualModulesPlugin({ [entry]: '', [ask]: '' }));
      config.module.rules!.push(rawText);
      // Rstest would keep a worker's bundle in memory, where Node cannot start it.
      config.module.rules!.push({ test: /\.[cm]?[jt]sx?$/, parser: { worker: false } });
      // As in a build. Rstest would look for the chunk of an `import()` beside the setup file.
      config.output.asyncChunks = false;
      config.resolve.alias = { ...config.resolve.alias, '#agent-bundle/project': entry };
      config.externals = [
        // As in a build there is one copy of each. Node loads them, for the kit too.
        async ({ request = '', getResolve }) => {
          if (!sharedPackage.test(request) && !/^agent-bundle(\/|$)/.test(request)) return undefined;
          return `module-import ${pathToFileURL(await (getResolve!() as Resolve)(ownerOf(request), request)).href}`;
        },
        ...[config.externals ?? []].flat(),
      ];
    });
  },
};

/** Writes each host's plugin, without the build's own code, into a folder that lasts as long as this process. */
function layOut(artifact: Artifact): string {
  const { path } = createScratch();
  for (const [host, files] of Object.entries(artifact)) {
    const own = Object.entries(files).filter(([file]) => !/^runtime\/([^/]+\.(cjs|map)$|node_modules\/)/.test(file));
    writeFiles(join(path, host), Object.fromEntries(own));
  }
  return path;
}

function exporting(values: object): string {
  return Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`)
    .join('');
}

/**
 * The Rstest preset for a plugin project. Every level of the test kit runs under it.
 *
 * @example
 * // rstest.config.ts
 * export { default } from 'agent-bundle/rstest';
 */
const preset: RstestConfig = {
  plugins: [projectPlugin],
  setupFiles: [join(import.meta.dirname, 'test/in-process/setup.js')],
  // Rstest would leave a file in node_modules to Node, which cannot import the project.
  output: { bundleDependencies: [/^agent-bundle\/.*\/in-process\/setup\.js$/, rawQuery] },
  // Tests of a built plugin mostly wait on other processes, so no core need be kept free.
  pool: { execArgv: ['--conditions=react-server'], maxWorkers: '100%' },
  resolve: { conditionNames: ['react-server', '...'] },
  tools: { swc: { jsc: { transform: syntaxOf('route.tsx').transform } } },
  exclude: ['artifact/**'],
  // A session in a real host takes seconds, and many more on a busy machine.
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

export default preset;
