import { UriTemplate } from '@modelcontextprotocol/sdk/shared/uriTemplate.js';
import type { ResourceRoute } from '../../manifest/manifest.ts';

interface ResourceMatch {
  route: ResourceRoute;
  params: Record<string, string>;
}

export function isTemplate({ uri }: Pick<ResourceRoute, 'uri'>): boolean {
  return uri.includes('{');
}

/** The resource with exactly this URI, or else the first whose template matches it. */
export function matchResource(routes: ResourceRoute[], uri: string): ResourceMatch | undefined {
  const exact = routes.find((route) => route.uri === uri && !isTemplate(route));
  if (exact) return { route: exact, params: {} };
  for (const route of routes.filter(isTemplate)) {
    const parts = new UriTemplate(route.uri).match(uri);
    if (!parts) continue;
    try {
      const params = Object.entries(parts).map(([name, part]) => [name, decodeURIComponent(String(part))]);
      return { route, params: Object.fromEntries(params) };
    } catch {
      return undefined; // A stray "%" makes it no URI at all.
    }
  }
  return undefined;
}
