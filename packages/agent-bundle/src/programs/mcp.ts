import { dirname } from 'node:path';
import { restoreVariables } from '@agent-bundle/runtime/platform';
import { serveMcp } from '@agent-bundle/runtime/mcp';
import { codecs } from './codecs.ts';

restoreVariables();
void serveMcp(dirname(__dirname), process.argv.slice(2), codecs);
