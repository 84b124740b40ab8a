// In a plugin that wakes agents, the dispatcher loads this, and so does a host's module.
export { waitForWakes } from '@agent-bundle/runtime/client';
export { wakes } from '@agent-bundle/runtime/pipeline';
