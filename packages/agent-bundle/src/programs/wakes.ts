// The dispatcher loads this, in a plugin that wakes agents.
export { wakes } from '@agent-bundle/runtime/pipeline';
