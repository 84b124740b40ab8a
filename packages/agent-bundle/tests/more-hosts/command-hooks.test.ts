import { opencode2 } from '@agent-bundle/hosts';
import { describe } from '@rstest/core';
import { testCommandHooks } from '../hosts/suites/command-hooks.ts';

describe.each(['copilot', 'droid', 'pi', 'qwen'])('%s', (host) => testCommandHooks(host));
// "opencode run" of version 1 exits as soon as the session is idle.
describe('opencode 1', () => testCommandHooks('opencode', { continues: false }));
describe('opencode 2', () => testCommandHooks(opencode2));
