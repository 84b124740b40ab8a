import { fromPath, type Language, type Project, textOf, upTo } from './language.ts';

/** A crate may take it from its workspace. Rustfmt does not read it by itself. */
function editionOf({ root, folder }: Project): string {
  const manifests = upTo(root, folder).map((each) => textOf(each, 'Cargo.toml'));
  return /^\s*edition\s*=\s*["'](\d+)/m.exec(manifests.join('\n'))?.[1] ?? '2015';
}

export const rust: Language = {
  sources: /\.rs$/,
  manifests: ['Cargo.toml'],
  needsManifest: true,
  // It would also rewrite each module that a file declares.
  format: (project) => fromPath(`rustfmt --edition ${editionOf(project)} --config skip_children=true`, project.folder),
  typecheck: ({ folder }) => fromPath('cargo check --quiet --all-targets --message-format short', folder),
  test: ({ folder }) => fromPath('cargo test --quiet', folder, /^running [1-9]/m),
};
