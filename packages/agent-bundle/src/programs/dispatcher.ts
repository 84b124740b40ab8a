import { readFileSync } from 'node:fs';
import { codecs } from '@agent-bundle/hosts/codecs';
import { serveWorker, type WorkerStart } from '@agent-bundle/runtime/worker';

const start = readFileSync(0, 'utf8');
// There is none if whoever started this has gone.
if (start) serveWorker(JSON.parse(start) as WorkerStart, codecs);
