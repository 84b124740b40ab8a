import { testStopCap } from './suites/stop-cap.ts';

for (const host of ['claude', 'codex']) testStopCap(host);
