import { readFileSync } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { messageOf } from '@agent-bundle/runtime/platform';
import type { Procedures } from './api.ts';
import type { Feed } from './feed.ts';
import { checkSource, checkToken, type Refusal, securityHeaders } from './guard.ts';

/** The page is bundled into this folder when the package is built. */
export const pageFolder = join(import.meta.dirname, 'public');

/** They are the same for every project, so they need no token. */
const pageFiles = new Map([
  ['/', { file: 'index.html', type: 'text/html' }],
  ['/page.js', { file: 'page.js', type: 'text/javascript' }],
  ['/page.css', { file: 'page.css', type: 'text/css' }],
  ['/icon.svg', { file: 'icon.svg', type: 'image/svg+xml' }],
]);

const maxRequestMegabytes = 8;

export function createHandler(token: string, procedures: Procedures, feed: Feed): RequestListener {
  async function respond(request: IncomingMessage, response: ServerResponse): Promise<Refusal | void> {
    const [path = ''] = request.url!.split('?');
    const page = request.method === 'GET' ? pageFiles.get(path) : undefined;
    const refusal = checkSource(request) ?? (page ? undefined : checkToken(request, token));
    if (refusal) return refusal;
    if (page) return send(response, 200, page.type, readFileSync(join(pageFolder, page.file)));

    const name = (request.method === 'POST' && /^\/api\/(\w+)$/.exec(path)?.[1]) || '';
    if (name === 'feed') return feed.attach(response);
    if (!Object.hasOwn(procedures, name)) return { status: 404, message: 'There is nothing here.' };
    if (!(Number(request.headers['content-length']) <= maxRequestMegabytes * 2 ** 20)) {
      return { status: 413, message: `A request must state its length, which is at most ${maxRequestMegabytes} MB.` };
    }
    const abandoned = new AbortController();
    response.on('close', () => response.writableEnded || abandoned.abort());
    const result = await procedures[name as keyof Procedures]((await json(request)) as never, abandoned.signal);
    send(response, 200, 'application/json', JSON.stringify(result));
  }

  return async (request, response) => {
    response.setHeaders(securityHeaders);
    const refusal = await respond(request, response).catch((error) => ({ status: 400, message: messageOf(error) }));
    if (refusal) send(response, refusal.status, 'text/plain', refusal.message);
  };
}

function send(response: ServerResponse, status: number, type: string, body: string | Buffer): void {
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
}
