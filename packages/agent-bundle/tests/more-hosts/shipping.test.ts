import { opencode2 } from '@agent-bundle/hosts';
import { runPrinted, testShipping } from '../hosts/suites/shipping.ts';

testShipping([
  {
    target: 'copilot',
    followsClone: true,
    join: (user, clone) => user.write('.copilot/config.json', { trustedFolders: [clone] }),
  },
  { target: 'droid', join: runPrinted },
  { target: 'qwen', join: runPrinted },
  { target: 'pi', followsClone: true, join: (user, clone) => user.write('.pi/agent/trust.json', { [clone]: true }) },
  { target: 'opencode', title: 'OpenCode 1' },
  { target: opencode2, title: 'OpenCode 2', followsClone: true },
]);
