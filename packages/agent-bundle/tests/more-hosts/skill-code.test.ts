import { opencode2 } from '@agent-bundle/hosts';
import { describe } from '@rstest/core';
import { hoverAt, testSkillCode } from '../hosts/suites/skill-code.ts';

const load = (native, field, name = 'notes') => ({ native, input: { [field]: name } });
const openCodeLsp = {
  OPENCODE_CONFIG_CONTENT: '{"lsp":true}',
  OPENCODE_EXPERIMENTAL_LSP_TOOL: 'true',
  OPENCODE_DISABLE_LSP_DOWNLOAD: 'true',
};

describe.each([
  [
    'copilot',
    'copilot',
    { skill: load('skill', 'skill'), command: load('skill', 'skill', 'jot'), hover: hoverAt('lsp', 'file') },
  ],
  ['droid', 'droid', { skill: load('Skill', 'skill'), agent: 'clerk' }],
  ['pi', 'pi', { command: '/jot' }],
  [
    'qwen',
    'qwen',
    {
      skill: load('skill', 'skill', 'scratch:notes'),
      command: '/jot',
      agent: 'clerk',
    },
  ],
  [
    'opencode 1',
    'opencode',
    {
      skill: load('skill', 'name'),
      command: '/jot',
      agent: 'clerk',
      hover: hoverAt('lsp', 'filePath'),
      env: openCodeLsp,
    },
  ],
  ['opencode 2', opencode2, { skill: load('skill', 'id'), agent: 'clerk' }],
])('%s', (_title, host, facts) => void testSkillCode(host, facts));
