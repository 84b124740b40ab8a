import type { Table } from './table.ts';

/** Git has rules of its own, which look at the repository. */
export const versionControl: Table = {
  name: 'version-control',
  safeWay: 'Commit it first, or ask the user.',
  rules: {
    'work that may have no other copy': [
      'hg|sl revert -C|--no-backup',
      'hg|sl update|up|checkout|goto -C|--clean',
      'hg|sl purge|clean|strip !-p|--print',
      'svn|p4|bzr revert',
      'svn cleanup --remove-unversioned',
      'svn delete|del|rm|remove *://*',
      'fossil clean',
      'bfg',
    ],
  },
};
