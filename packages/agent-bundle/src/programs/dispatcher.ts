import { readFileSync } from 'node:fs';
import { serveWorker, type WorkerStart } from '@agent-bundle/runtime/worker';
import { codecs } from './codecs.ts';

const start = readFileSync(0, 'utf8');
// There is none if whoever started this has gone.
if (start) serveWorker(JSON.parse(start) as WorkerStart, codecs);
