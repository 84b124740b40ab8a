import { problem, spawnProgramSync } from '@agent-bundle/runtime/platform';

function spawnGit(cwd: string, args: string[]): { ok: boolean; stdout: string; complaint: string } {
  const { status, stdout, stderr, error } = spawnProgramSync('git', args, { cwd, encoding: 'utf8', windowsHide: true });
  return { ok: status === 0, stdout: (stdout ?? '').trim(), complaint: error?.message ?? stderr.trim() };
}

/** What git prints, or undefined if it fails. */
export function askGit(cwd: string, ...args: string[]): string | undefined {
  const { ok, stdout } = spawnGit(cwd, args);
  return ok ? stdout : undefined;
}

export function runGit(cwd: string, ...args: string[]): string {
  const { ok, stdout, complaint } = spawnGit(cwd, args);
  if (!ok) throw problem('program-failed', `"git ${args[0]}" failed:\n${complaint}`);
  return stdout;
}
