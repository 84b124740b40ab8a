import { dirname } from 'node:path';
import { runHookClient } from '@agent-bundle/runtime/client';
import { restoreVariables } from '@agent-bundle/runtime/platform';
import { codecs } from './codecs.ts';

restoreVariables();
void runHookClient(dirname(__dirname), process.argv.slice(2), codecs);
