import { hosts } from '@agent-bundle/hosts';
import { testVersion } from './opencode/suites.ts';

const { events } = hosts.opencode.capabilities;

/** What takes effect under "opencode run". The traps have the rest, in a server that stays. */
const headless = {
  ...events,
  'tool/before': { ...events['tool/before'], decisions: ['deny'] },
  'permission/request': { ...events['permission/request'], decisions: [] },
  stop: { ...events.stop, decisions: [] },
};
const host = { ...hosts.opencode, capabilities: { ...hosts.opencode.capabilities, events: headless } };

testVersion(host, {
  version: 1,
  command: '/greet Ada',
  matrix: {
    outOfReach: `session.deleted session.error command.executed session.execution.failed session.execution.interrupted
      session.agent.selected session.moved`,
    otherTools: 'skill todowrite webfetch',
    raisedIn: { 'native/opencode/permission.replied': 'approvals' },
    sessions: {
      work: (usual) => {
        const todos = [{ content: 'Rest.', status: 'pending', priority: 'low' }];
        const steps = { todo: { native: 'todowrite', input: { todos } }, file: { write: 'a', content: '' } };
        return { ...usual, steps: { ...steps, ...usual.steps } };
      },
    },
  },
});
