import { dirname } from 'node:path';
import { codecs } from '@agent-bundle/hosts/codecs';
import { restoreVariables } from '@agent-bundle/runtime/platform';
import { serveMcp } from '@agent-bundle/runtime/mcp';

restoreVariables();
void serveMcp(dirname(__dirname), process.argv.slice(2), codecs);
