import { problem, spawnProgramSync } from '@agent-bundle/runtime/platform';

function spawnGit(cwd: string, args: string[]): { ok: boolean; stdout: string; complaint: string } {
  const { status, stdout, stderr, error } = spawnProgramSync('git', args, {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
    windowsHide: true,
  });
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

/** What a commit would lack of these files and folders. A folder that is ignored whole is named once. */
export function ignoredAmong(root: string, paths: string[]): string[] {
  const options = ['-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  return paths.flatMap((path) => {
    if (askGit(root, 'check-ignore', '--', path)) return path;
    return (
      askGit(root, '--literal-pathspecs', 'ls-files', ...options, '--', path)
        ?.split('\0')
        .filter(Boolean) ?? []
    );
  });
}
