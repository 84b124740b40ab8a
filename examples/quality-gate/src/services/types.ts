import { realpathSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { ServiceContext } from '@agent-bundle/runtime';
import type { WarmCheck } from '../languages/language.ts';
import { checkAll, type Report } from '../typescript/check-all.ts';
import type { Checker } from '../typescript/checker.ts';
import { classicChecker } from '../typescript/classic.ts';
import { nativeChecker } from '../typescript/native.ts';

interface Types {
  check(check: WarmCheck, files: string[]): Promise<Report>;
}

/** Keeps the project's own TypeScript loaded, for all the agents in a worktree. */
export default async function types({ root, onClose }: ServiceContext): Promise<Types> {
  const checkers = new Map<string, Checker>();
  /** The checks that have not begun. Edits that come meanwhile join them. */
  const queued = new Map<string, { files: string[]; report: Promise<Report> }>();
  let last: Promise<unknown> = Promise.resolve();
  onClose(() => Promise.all([...checkers.values()].map((checker) => checker.close())));

  async function checkNow(check: WarmCheck, files: string[]): Promise<Report> {
    const file = realpathSync(check.api.file);
    if (!checkers.has(file)) {
      const loaded = await import(/* webpackIgnore: true */ pathToFileURL(file).href);
      checkers.set(file, check.api.isNative ? nativeChecker(loaded, root) : classicChecker(loaded.default, root));
    }
    return checkAll(checkers.get(file)!, check, files).catch((error: unknown) => {
      // Its process may have died, so the next check starts another.
      void Promise.resolve(checkers.get(file)!.close()).catch(console.error);
      checkers.delete(file);
      throw error;
    });
  }

  return {
    check(check, files) {
      const key = JSON.stringify(check);
      const waiting = queued.get(key);
      if (waiting) {
        waiting.files.push(...files);
        return waiting.report;
      }
      const report = last.then(() => {
        queued.delete(key);
        return checkNow(check, files);
      });
      queued.set(key, { files, report });
      // The pause lets in the calls that came while a check was blocking this process.
      last = report.catch(() => {}).then(() => sleep(10));
      return report;
    },
  };
}
