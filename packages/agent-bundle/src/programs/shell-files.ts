// Loaded by the dispatcher of a plugin whose `paths` also select shell calls.
export { findShellFiles } from '@agent-bundle/runtime/shell/tool-files';
