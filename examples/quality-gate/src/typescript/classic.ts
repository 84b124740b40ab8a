import { statSync } from 'node:fs';
import type TypeScript from 'typescript-5';
import { type Checker, configAt } from './checker.ts';

/** What is kept of one config between two checks. */
interface Kept {
  options: string;
  files: Map<string, TypeScript.SourceFile>;
  builder: TypeScript.SemanticDiagnosticsBuilderProgram;
}

/** TypeScript up to 6, in this process. It parses only what has changed, and checks only what that can affect. */
export function classicChecker(ts: typeof TypeScript, root: string): Checker {
  const kept = new Map<string, Kept>();
  const format = (error: TypeScript.Diagnostic): string =>
    ts.formatDiagnostic(error, {
      getCurrentDirectory: () => root,
      getCanonicalFileName: (name) => name,
      getNewLine: () => '\n',
    });

  function parse(config: string): TypeScript.ParsedCommandLine {
    function onUnRecoverableConfigFileDiagnostic(error: TypeScript.Diagnostic): never {
      throw new Error(format(error));
    }
    return ts.getParsedCommandLineOfConfigFile(
      config,
      { noEmit: true },
      { ...ts.sys, onUnRecoverableConfigFileDiagnostic },
    )!;
  }

  function hostFor(
    options: TypeScript.CompilerOptions,
    old: Kept['files'] | undefined,
    files: Kept['files'],
  ): TypeScript.CompilerHost {
    const host = ts.createCompilerHost(options);
    const getSourceFile: typeof host.getSourceFile = (name, how, ...rest) => {
      const stats = statSync(name, { throwIfNoEntry: false });
      // A package's "type" decides how its files are read.
      const version = `${stats?.ctimeMs} ${stats?.size} ${typeof how === 'object' && how.impliedNodeFormat}`;
      const known = old?.get(name);
      const file =
        known && 'version' in known && known.version === version ? known : host.getSourceFile(name, how, ...rest);
      if (file) files.set(name, Object.assign(file, { version }));
      return file;
    };
    return Object.assign({}, host, { getSourceFile, useSourceOfProjectReferenceRedirect: () => true });
  }

  return {
    references: async (config) => parse(config).projectReferences?.map(({ path }) => configAt(path)) ?? [],
    async check(config) {
      const parsed = parse(config);
      const { fileNames: rootNames, options, projectReferences } = parsed;
      const old = kept.get(config)?.options === JSON.stringify(options) ? kept.get(config) : undefined;
      const files: Kept['files'] = new Map();
      const host = hostFor(options, old?.files, files);
      // Not from the old program, whose imports would stay resolved as they were.
      const program = ts.createProgram({ rootNames, options, projectReferences, host });
      const builder = ts.createSemanticDiagnosticsBuilderProgram(program, host, old?.builder);
      kept.set(config, { options: JSON.stringify(options), files, builder });

      const syntax = [...ts.getConfigFileParsingDiagnostics(parsed), ...builder.getSyntacticDiagnostics()];
      const errors =
        syntax.length > 0
          ? syntax
          : [
              ...builder.getOptionsDiagnostics(),
              ...builder.getGlobalDiagnostics(),
              ...builder.getSemanticDiagnostics(),
            ];
      return { errors: errors.map(format), has: async (file) => program.getSourceFile(file) !== undefined };
    },
    close() {},
  };
}
