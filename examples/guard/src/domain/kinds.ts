// What a file's name says about its worth.
import { withSlashes } from '@agent-bundle/runtime/paths';
import { looksLikeSecret } from '@agent-bundle/runtime/secrets';

const named =
  (pattern: RegExp) =>
  (path: string): boolean =>
    pattern.test(withSlashes(path));

export function isSecret(path: string): boolean {
  return (looksLikeSecret(path) && !path.endsWith('.pub')) || /^\/(etc\/g?shadow|proc\/[^/]+\/environ)$/.test(path);
}

/** Tools make these, and will make them again. */
export const isCache = named(
  /(^|\/)(node_modules|__pycache__|\.(pytest|mypy|ruff)_cache|\.venv|\.tox|\.turbo|\.next|\.parcel-cache)(\/|$)/,
);

const isBuilt = named(/^(dist|build|out|target|coverage|tmp|\.cache)(\/|$)/);
const isLeftOver = named(/(\.(log|tmp|pid|lock|sock|pyc|o|class|swp|orig|rej|out|tsbuildinfo)|~|\/\.DS_Store)$/);

/** Nobody misses these, even where git does not ignore them. A relative path is one from the project's root. */
export function isDisposable(path: string): boolean {
  return isCache(path) || isBuilt(path) || isLeftOver(`/${path}`);
}

/** A path from the home folder. */
export const isHomeCache = named(
  /^(\.cache|Library\/Caches|Library\/Developer\/Xcode\/DerivedData)\/.|^(\.npm|\.gradle\/caches|\.m2\/repository|\.cargo\/(registry|git)|\.yarn\/(berry\/)?cache|\.pnpm-store|\.bun\/install\/cache|\.nuget\/packages|go\/pkg\/mod)(\/|$)/,
);

export const isSystemCache = named(/^\/var\/(cache\/.|lib\/apt\/lists(\/|$))|\/__pycache__(\/|$)|^\/usr\/.*\.cache$/);

export const isHistory = named(
  /\/\.git(\/(objects|refs|logs|worktrees|modules)(\/.*)?|\/(HEAD|index|config|packed-refs))?(?<!\.lock)$/i,
);

export const isDisk = named(
  /^(\w:)?\/dev\/([shv]d[a-z]|xvd|nvme|mmcblk|r?disk|mapper\/|md\d|dm-|loop\d|k?mem$|root$)|^\/\/\.\/physicaldrive|^\/proc\/sysrq-trigger/i,
);

export const isSystem = named(
  /^(\/private)?\/(etc|s?bin|boot|lib\w*|usr(?!\/local\/)|var\/(lib|log)|System|Library)(\/|$)|^\w:\/(windows|program files)/i,
);

/** Even a line more in these decides who may log in, or whether the machine starts. */
export const isVital = named(
  /^(\/private)?\/(etc(\/(passwd|g?shadow|group|sudoers(\.d\/.*)?|fstab|ssh\/sshd_config))?|usr|s?bin|boot)?$|\/\.ssh\/authorized_keys$/,
);
