import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Drafts, Procedures } from './api.ts';

const draftsSchema = z.record(z.string(), z.string());

/** Keeps what was typed into the forms. A browser's own storage goes by port, and `dev` takes a new one at each start. */
export function draftProcedures(root: string): Pick<Procedures, 'drafts'> {
  const folder = join(root, '.agent-bundle/workbench');
  const file = join(folder, 'drafts.json');

  function read(): Drafts {
    try {
      return draftsSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
    } catch {
      return {};
    }
  }

  return {
    async drafts({ changes }) {
      const drafts = { ...read(), ...draftsSchema.parse(changes) };
      if (Object.keys(changes).length === 0) return drafts;
      // A secret may be among them, whatever the project's own .gitignore says.
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(join(folder, '.gitignore'), '*\n');
      writeFileSync(file, JSON.stringify(drafts), { mode: 0o600 });
      return drafts;
    },
  };
}
