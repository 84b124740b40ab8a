import { opencode2 } from 'agent-bundle/test';
import { testWake } from '../hosts/suites/wake.ts';

for (const host of ['pi', 'qwen', 'opencode', opencode2]) testWake(host);
