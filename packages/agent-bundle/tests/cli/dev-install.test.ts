import { describe } from '@rstest/core';
import { testDevInstall } from '../hosts/suites/dev-install.ts';
import { trustInCodex } from './codex-trust.ts';

describe('claude', () => testDevInstall('claude'));
describe('codex', () => testDevInstall('codex', { trust: trustInCodex }));
describe('gemini', () => testDevInstall('gemini'));
