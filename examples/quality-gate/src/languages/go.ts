import { fromPath, type Language } from './language.ts';

export const go: Language = {
  sources: /\.go$/,
  manifests: ['go.mod'],
  needsManifest: true,
  format: ({ folder }) => fromPath('gofmt -w', folder),
  // Unlike a build, it covers the tests and writes no program.
  typecheck: ({ folder }) => fromPath('go vet ./...', folder),
  test: ({ folder }) => fromPath('go test ./...', folder, /^ok\s(?!.*\[no tests to run\])/m),
};
