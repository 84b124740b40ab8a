export { build, type BuildResult, checkBuild, validate } from './compiler/build.ts';
export { type Diagnostic, formatDiagnostic } from './compiler/diagnostics.ts';
export { type DevSession, type DevState, startDev } from './dev/session.ts';
