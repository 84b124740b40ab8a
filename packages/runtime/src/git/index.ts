// `@agent-bundle/runtime/git`: asks git, in a way that disturbs nobody and reads the same on every machine.
export { normaliseRemote } from '../store/location/repository.ts';
export { git, GitError, gitSays, type GitOptions } from './run.ts';
