import { describe } from '@rstest/core';
import { createHostHome, hostNames } from 'agent-bundle/test';
import { testGuardIn } from './in-host.ts';

describe.each(hostNames)('the guard in %s', (host) => testGuardIn(host, { createHome: createHostHome }));
