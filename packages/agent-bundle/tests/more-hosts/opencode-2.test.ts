import { opencode2 } from 'agent-bundle/test';
import { testVersion } from './opencode/suites.ts';

testVersion(opencode2, {
  version: 2,
  matrix: {
    outOfReach: `session.deleted session.error command.executed file.edited todo.updated session.execution.failed
      session.execution.interrupted session.agent.selected session.moved`,
    otherTools: 'execute question skill todowrite webfetch websearch',
  },
});
