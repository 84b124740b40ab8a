import { withSlashes } from '@agent-bundle/runtime/paths';
import type * as TypeScript from 'typescript/async';
import { type Checker, configAt } from './checker.ts';

/** What `--noEmit` would silence: outputs that collide, and imports that cannot be emitted. */
const aboutOutput = [5011, 5055, 5056, 5096];

/** TypeScript from 7.1, which runs as a child. It keeps what it has parsed for as long as a snapshot holds that. */
export function nativeChecker(ts: typeof TypeScript, root: string): Checker {
  const api = new ts.API({ cwd: root });
  const snapshots = new Map<string, TypeScript.Snapshot>();
  return {
    references: async (config) =>
      (await api.parseConfigFile(config)).projectReferences?.map(({ path }) => configAt(path)) ?? [],
    async check(config) {
      // An update of the last snapshot would not notice that a file has been deleted.
      const snapshot = await api.createSnapshot({ openProjects: [config] });
      await snapshots.get(config)?.dispose();
      snapshots.set(config, snapshot);
      const { program } = snapshot.getConfiguredProject(withSlashes(config))!;

      const syntax = [
        ...(await program.getConfigFileParsingDiagnostics()),
        ...(await program.getSyntacticDiagnostics()),
      ];
      const errors =
        syntax.length > 0
          ? syntax
          : [
              ...(await program.getProgramDiagnostics()),
              ...(await program.getGlobalDiagnostics()),
              ...(await program.getSemanticDiagnostics()),
            ];
      return {
        errors: errors
          .filter(({ code }) => !aboutOutput.includes(code))
          .map((error) => ts.formatDiagnostics([error], api)),
        has: async (file) => (await program.getSourceFileMetadata(file)) !== undefined,
      };
    },
    close: () => api.close(),
  };
}
