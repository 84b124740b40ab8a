export { build, type BuildResult, validate } from './compiler/build.ts';
export { type Diagnostic, formatDiagnostic } from './compiler/diagnostics.ts';
