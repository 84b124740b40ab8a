import { describe } from '@rstest/core';
import { hostNames } from 'agent-bundle/test';
import { testCommandHooks } from './suites/command-hooks.ts';

describe.each(hostNames)('%s', (host) => testCommandHooks(host));
