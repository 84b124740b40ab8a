import { dirname } from 'node:path';
import { codecs } from '@agent-bundle/hosts/codecs';
import { runHookClient } from '@agent-bundle/runtime/client';
import { restoreVariables } from '@agent-bundle/runtime/platform';

restoreVariables();
void runHookClient(dirname(__dirname), process.argv.slice(2), codecs);
