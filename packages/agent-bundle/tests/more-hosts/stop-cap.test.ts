import { testStopCap } from '../hosts/suites/stop-cap.ts';

for (const host of ['copilot', 'qwen']) testStopCap(host);
