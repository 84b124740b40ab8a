import { join } from 'node:path';
import { copyPath } from '@agent-bundle/runtime/platform';
import { runRspack } from '../compiler/bundle/rspack.ts';
import { pageFolder } from './http.ts';

const source = join(import.meta.dirname, '../../src/workbench/page');
const jsc = { parser: { syntax: 'typescript', tsx: true }, transform: { react: { runtime: 'automatic' } } };

const stats = await runRspack({
  mode: 'production',
  target: ['web', 'es2022'],
  context: source,
  entry: { page: './main.tsx' },
  output: { path: pageFolder },
  module: {
    rules: [
      { test: /\.tsx?$/, loader: 'builtin:swc-loader', options: { jsc: { ...jsc, target: 'es2022' } } },
      { test: /\.css$/, type: 'css' },
    ],
  },
  performance: false,
});
if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
copyPath(join(source, 'static'), pageFolder);
