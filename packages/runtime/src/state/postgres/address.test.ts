import { afterEach, expect, rs, test } from '@rstest/core';
import { parseAddress } from './address.ts';

afterEach(() => void rs.unstubAllEnvs());

test('TLS is never weaker than the URL or the environment asks', () => {
  const strict = { connectionString: expect.stringContaining('sslmode=verify-full'), withoutTls: undefined };
  expect(parseAddress('postgres://db/app?sslmode=require&channel_binding=require')).toMatchObject(strict);
  expect(() => parseAddress('postgres://db/app?sslmode=verify-full&sslcrl=list.pem')).toThrow('revocation list');
  rs.stubEnv('PGSSLMODE', 'verify-full');
  expect(parseAddress('postgres://db/app')).toMatchObject(strict);
});
