// `@agent-bundle/hosts/command-hooks`: runs hooks that were written for Claude Code, as it would.
export { commonEvents, matchedFields } from './events.ts';
export { optionVariable } from './launch.ts';
export { expressionOf, listedNames, matches, matchesAll } from './matcher.ts';
export { runCommands } from './run.ts';
export { selectedTools, unseenTools } from './selection.ts';
