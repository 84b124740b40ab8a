import { problem } from '@agent-bundle/runtime/platform';
import { checkBuild } from '../compiler/build.ts';
import { artifactFolder } from '../compiler/emit/write.ts';
import { askGit, runGit } from '../ship/git.ts';
import { mainRemote, needsBranch } from '../ship/origin.ts';
import { pushBranches } from '../ship/release.ts';
import { printFailure } from './build.ts';
import { formatTable, type Options, print } from './output.ts';

export async function releaseCommand(options: Options & { remote?: string }): Promise<void> {
  const result = await checkBuild(options.root);
  if (!result.ok) return printFailure(options, result.diagnostics);
  const { root, plugin, hosts } = result.project;
  const remote = options.remote ?? mainRemote(root);
  if (!remote)
    throw problem('source-missing', `${root} has no git remote.`, 'Add one with "git remote add origin <url>".');

  const built = Object.entries(result.artifact).flatMap(([host, files]) =>
    Object.keys(files).map((file) => `${host}/${file}`),
  );
  const committed = new Set(
    askGit(root, 'ls-tree', '-rz', '--name-only', `HEAD:./${artifactFolder}`, '--full-tree')?.split('\0'),
  );
  const [changed] = runGit(root, 'status', '--porcelain', '--untracked-files=no', artifactFolder).split('\n');
  const missing = built.find((file) => !committed.has(file));
  if (missing || changed) {
    const cause = missing
      ? `${artifactFolder}/${missing} is not committed.`
      : 'The build differs from the last commit.';
    throw problem('release-refused', cause);
  }

  const wanting = hosts.filter((host) => host.installer && needsBranch(host, root));
  const branches = pushBranches(root, remote, wanting, `${plugin.name} ${plugin.version}`);
  print(options, { ok: true, plugin, branches }, () => [
    `${plugin.name} ${plugin.version}\n`,
    branches.length > 0
      ? formatTable(branches.map(({ host, branch, status }) => [host, branch, status]))
      : 'No target needs a branch of its own. Push your commit.',
  ]);
}
