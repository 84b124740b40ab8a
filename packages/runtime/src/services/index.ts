// `@agent-bundle/runtime/services`: what a plugin with services is made of.
export { keepService } from './keeper.ts';
export { localServices } from './local.ts';
export { type KeeperStart, serviceArgument } from './messages.ts';
export { remoteServices } from './remote.ts';
export { serveService } from './serve.ts';
