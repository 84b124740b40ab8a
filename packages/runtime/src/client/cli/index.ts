// `@agent-bundle/runtime/cli`: a plugin's command line.
export { type CliStage, runCli } from './run.ts';
export { serveCli } from './serve.ts';
