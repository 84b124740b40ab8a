import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from '@rstest/core';
import { brokenClaims, claims } from './journey/claims.ts';
import { controls } from './journey/controls.ts';
import { installPacked } from './journey/packed.ts';

const packageFolder = join(import.meta.dirname, '../..');

async function journey(cli, control) {
  const cwd = mkdtempSync(join(tmpdir(), 'ab-journey-'));
  const args = [join(import.meta.dirname, 'journey/journey.mjs'), cli, ...(control ? [JSON.stringify(control)] : [])];
  try {
    const { stdout } = await promisify(execFile)(process.execPath, args, {
      cwd,
      env: { PATH: process.env.PATH, TZ: 'UTC' },
      timeout: 100_000,
    });
    return JSON.parse(stdout);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

let fromSource;
beforeAll(async () => void (fromSource = await journey(join(packageFolder, 'src/cli/main.ts'))));

test.each(Object.keys(claims))('the evidence from source shows: %s', (claim) => claims[claim](fromSource));

test('the packed CLI, installed outside the checkout, gives the same evidence', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ab-packed-'));
  try {
    expect(await journey(await installPacked(folder))).toEqual(fromSource);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test.concurrent.each(Object.keys(claims))('a control is rejected for this alone: %s', async (claim) => {
  const evidence = await journey(join(packageFolder, 'dist/cli/main.js'), controls[claim]);
  expect(brokenClaims(evidence)).toEqual([claim]);
});
