import { opencode2 } from 'agent-bundle/test';
import { testServices } from '../hosts/suites/services.ts';

// Gemini CLI is slow to start, so its run is here too.
for (const host of ['copilot', 'droid', 'gemini', 'opencode', 'pi', 'qwen']) testServices(host);
testServices(opencode2, 'opencode 2');
