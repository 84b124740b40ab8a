// `@agent-bundle/runtime/git`: asks git, in a way that disturbs nobody and reads the same on every machine.
export { git, GitError, gitSays, type GitOptions } from './run.ts';
