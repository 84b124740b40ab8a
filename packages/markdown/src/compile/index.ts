// What a compiler needs to check Markdown at build time and turn it into modules.
export { EFFECTS } from '../components/component.ts';
export { parseFrontmatter } from '../parse/frontmatter.ts';
export { createSource } from '../parse/source.ts';
export { COMPONENT_RULES } from '../preflight/preflight.ts';
export { type Library, reachedBy, readLibrary, readProgram } from './library.ts';
export { codeModule, componentModule, routeModule } from './modules.ts';
export { checkRoute, type RouteKind } from './route-rules.ts';
