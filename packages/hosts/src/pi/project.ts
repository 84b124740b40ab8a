import { posix } from 'node:path';
import { fieldsOf } from '../common/fields.ts';
import { buildIn, type ProjectScope } from '../project-scope.ts';

export const piProject: ProjectScope = {
  settings: ({ source }) => [
    {
      file: '.pi/settings.json',
      path: ['packages'],
      // A path counts from the file's own folder.
      entries: ['path' in source ? posix.join('..', buildIn(source, 'pi')) : `git:${source.url}@${source.branch}`],
      withoutOptions: (entry) => fieldsOf(entry).source,
    },
  ],
  next: () => 'Each teammate trusts the folder.',
  onlyAtRoot: true,
};
