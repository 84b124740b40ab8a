import type { Sources } from '../discover.ts';

/** The renderer's entry module, as if it lay in the project's root. The compiler loads it too, to read `app`. */
export function rendererEntry({ events, tools, strays, providers }: Sources): string {
  const routes = [...events, ...tools, ...strays].map(({ file }) => loader(file, file));
  return `import { serveRenderer } from '@agent-bundle/runtime/internal/renderer/serve';

export const app = {
  routes: { ${routes.join(', ')} },
  providers: { ${providers.map(({ key, file }) => loader(key, file)).join(', ')} },
};

if (__non_webpack_require__.main?.filename === __filename) serveRenderer(app, __filename);
`;
}

function loader(key: string, file: string): string {
  return `${JSON.stringify(key)}: () => import(${JSON.stringify(`./${file}`)})`;
}
