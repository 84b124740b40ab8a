// `@agent-bundle/runtime/request`: one request's life. It loads only under the `react-server` condition.
export { decodeDocument, type ProgressListener } from '../document/decode.ts';
export { renderDocument } from '../document/render.ts';
export { type App, type Module, routeExports } from './app.ts';
export { openRequest, type Request } from './request.ts';
export { createStorage } from './storage/create.ts';
export { noticesPart } from './storage/notices.ts';
export { statePart } from './storage/state.ts';
