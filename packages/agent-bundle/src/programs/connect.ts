import { dirname } from 'node:path';
import { runConnect } from '@agent-bundle/runtime/client';
import { restoreVariables } from '@agent-bundle/runtime/platform';

restoreVariables();
void runConnect(dirname(__dirname));
