import { readFileSync } from 'node:fs';
import { codecs } from '@agent-bundle/hosts/codecs';
import { serveWorker, type WorkerStart } from '@agent-bundle/runtime/internal/dispatcher/serve';

serveWorker(JSON.parse(readFileSync(0, 'utf8')) as WorkerStart, codecs);
