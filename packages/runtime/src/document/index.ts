// `@agent-bundle/runtime/document`: for other languages that write routes.
export type { DocumentNode } from './nodes.ts';
export { announceRefusal } from './refusals.ts';
