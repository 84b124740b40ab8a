import { transform, transformSync } from 'esbuild';

export default async () =>
  transformSync('let a: 1', { loader: 'ts' }).code + (await transform('1 + 1', { minify: true })).code;
