// As much of an npm registry as a publish and an install need. It keeps packages in the folder that it is given.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';

const fileOf = (name) => join(process.argv[2], encodeURIComponent(name));
const read = (name) => (existsSync(fileOf(name)) ? JSON.parse(readFileSync(fileOf(name), 'utf8')) : undefined);

function publish({ name, versions, _attachments: tarballs, ...rest }) {
  mkdirSync(process.argv[2], { recursive: true });
  writeFileSync(fileOf(name), JSON.stringify({ name, ...rest, versions: { ...read(name)?.versions, ...versions } }));
  for (const [file, { data }] of Object.entries(tarballs)) writeFileSync(fileOf(file), data, 'base64');
}

const server = createServer(async (request, response) => {
  const [name, tarball] = decodeURIComponent(request.url.slice(1)).split('/-/');
  if (request.method === 'PUT') publish(await json(request));
  const found = read(name);
  if (!found) return response.writeHead(404).end('{}');
  if (tarball) return response.end(readFileSync(fileOf(tarball)));
  for (const { dist, version } of Object.values(found.versions)) {
    dist.tarball = `http://${request.headers.host}/${name}/-/${name}-${version}.tgz`;
  }
  response.setHeader('content-type', 'application/json').end(JSON.stringify(found));
});
server.listen(0, '127.0.0.1', () => console.log(server.address().port));
