import { expect, test } from '@rstest/core';
import { looksLikeSecret } from './index.ts';

test.each([
  '.env',
  'C:\\repo\\.env::$DATA',
  'C:\\repo\\key.pem. ',
  '.env:notes.example',
  '/Users/me/.ſſh/config',
  'a.\u212Aey',
  '.env/..namedfork/rsrc',
  'C:\\Users\\me\\AppData\\Roaming\\GitHub CLI\\hosts.yml',
  '/repo/apps/web/.env.local',
  '.ENV',
  '.envrc',
  'deploy/production.env',
  'certs/server.key',
  'certs/server.pem.bak',
  'id_ed25519',
  '/home/a/.ssh/config',
  'C:\\Users\\a\\.aws\\credentials',
  '.npmrc',
  '.secrets/token',
  'deploy/secrets/db_password',
  'config/secrets.production.yaml',
  '.claude/.credentials.json',
  'service-account-prod.json',
  'infra/terraform.tfstate',
  '.docker/config.json',
])('%s looks like a secret', (path) => expect(looksLikeSecret(path)).toBe(true));

test.each([
  '.env.example',
  '.env.local.sample',
  'secrets.example.yaml',
  'src/env.ts',
  'src/secrets.ts',
  'src/secrets/index.ts',
  'docs/credentials.md',
  'id_ed25519.pub',
  'src/keyboard.tsx',
  '.environment/readme.txt',
  'package.json',
])('%s does not', (path) => expect(looksLikeSecret(path)).toBe(false));
