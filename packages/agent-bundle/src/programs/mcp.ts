import { dirname } from 'node:path';
import { codecs } from '@agent-bundle/hosts/codecs';
import { restoreVariables } from '@agent-bundle/runtime/internal/client/aside';
import { serveMcp } from '@agent-bundle/runtime/internal/mcp/serve';

restoreVariables();
void serveMcp(dirname(__dirname), process.argv.slice(2), codecs);
