// The dispatcher loads this, in a plugin that has command hooks.
export { runCommands } from '@agent-bundle/hosts/command-hooks';
