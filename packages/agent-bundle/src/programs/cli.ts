import { dirname } from 'node:path';
import { serveCli } from '@agent-bundle/runtime/cli';
import { restoreVariables } from '@agent-bundle/runtime/platform';

restoreVariables();
void serveCli(dirname(__dirname), process.argv.slice(2));
