import { dirname } from 'node:path';
import { codecs } from '@agent-bundle/hosts/codecs';
import { serveMcp } from '@agent-bundle/runtime/internal/mcp/serve';

void serveMcp(dirname(__dirname), process.argv.slice(2), codecs);
