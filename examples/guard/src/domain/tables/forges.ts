import type { Table } from './table.ts';

export const forges: Table = {
  name: 'forges',
  safeWay: 'Others may depend on it, so leave that to the user.',
  rules: {
    'a repository, or something that it publishes': [
      'gh|glab|tea repo|release|gist|issue|secret|variable|project|ssh-key|gpg-key|codespace delete|delete-asset|remove',
      'gh repo sync --force',
    ],
    'a published package or image': [
      'npm|pnpm|yarn unpublish',
      'cargo|gem yank',
      'dotnet nuget delete',
      'nuget|crane|skopeo delete',
    ],
  },
};
