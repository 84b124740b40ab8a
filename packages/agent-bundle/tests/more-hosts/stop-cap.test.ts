import { opencode2 } from 'agent-bundle/test';
import { testStopCap } from '../hosts/suites/stop-cap.ts';

for (const host of ['copilot', 'droid', 'gemini', opencode2, 'pi', 'qwen']) testStopCap(host);
testStopCap('opencode', { staysOpen: true });
