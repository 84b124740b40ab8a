export * from './host.ts';
export { opencode2 } from './opencode/index.ts';
export * from './targets.ts';

// The parts of a host.
export type * from './content.ts';
export * from './driver.ts';
export * from './headless.ts';
export * from './installer.ts';
export * from './project-scope.ts';
export type * from './simulator.ts';

// The pieces from which hosts are made.
export * from './common/answer.ts';
export * from './common/branch.ts';
export * from './common/calls.ts';
export * from './common/capabilities.ts';
export * from './common/chat-model.ts';
export * from './common/codec.ts';
export * from './common/content.ts';
export * from './common/continuation.ts';
export * from './common/conversation.ts';
export * from './common/event.ts';
export * from './common/fields.ts';
export * from './common/file-readers.ts';
export * from './common/hook-line.ts';
export * from './common/inbox-socket.ts';
export * from './common/lines-backward.ts';
export * from './common/marketplace-settings.ts';
export * from './common/module-callers.ts';
export * from './common/module-player.ts';
export * from './common/module-simulation.ts';
export * from './common/module.ts';
export * from './common/patch.ts';
export * from './common/plugin-copy.ts';
export * from './common/plugin.ts';
export * from './common/readings.ts';
export * from './common/search.ts';
export * from './common/servers.ts';
export * from './common/shell-word.ts';
export * from './common/simulation.ts';
export * from './common/simulator.ts';
export * from './common/switches.ts';
export * from './common/templates.ts';
export * from './common/tools.ts';
export * from './common/walk.ts';
export * from './common/write-patch.ts';
