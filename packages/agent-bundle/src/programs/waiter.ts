import { dirname } from 'node:path';
import { runWaiter } from '@agent-bundle/runtime/client';
import { restoreVariables } from '@agent-bundle/runtime/platform';
import { wakerEntryName } from '../compiler/bundle/host-modules.ts';
import { requireFrom } from './preload.ts';

const host = process.argv[2]!;
restoreVariables();
void runWaiter(dirname(__dirname), host, requireFrom(__filename)(`./${wakerEntryName(host)}.cjs`).wake);
