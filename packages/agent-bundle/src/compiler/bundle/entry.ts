import { secretVariables, type Setting } from '@agent-bundle/runtime/host';
import { routeSources, type Sources } from '../discover.ts';
import { elicitCode } from '../elicit.ts';
import type { Project } from '../project.ts';
import { inboxTool, type StoragePlan } from '../storage.ts';
import type { Talks } from '../talks.ts';
import { talkCode } from './host-modules.ts';

/** The renderer's entry module, as if it lay in the project's root. The compiler loads it too, to read `app`. */
export function rendererEntry(
  project: Project,
  sources: Sources,
  storage: StoragePlan,
  { talks, elicits }: { talks: Talks; elicits: boolean },
): string {
  const { settings, postgres, hosts } = project;
  const routes = routeSources(sources).map(({ file }) => loader(file, `./${file}`));
  if (storage.inboxServer) routes.push(loader(inboxTool.file, inboxTool.file));
  return `import { serveRenderer } from '@agent-bundle/runtime/worker';

export const app = {
  routes: { ${routes.join(', ')} },
  providers: { ${sources.providers.map(({ key, file }) => loader(key, `./${file}`)).join(', ')} },
  modules: require.cache,
};
${settingsCode(settings)}${storageCode(sources, storage, postgres)}${cliCode(sources)}
${servicesCode(sources)}${talkCode(hosts, talks)}${elicits ? elicitCode : ''}
if (__non_webpack_require__.main?.filename === __filename) serve(app, __filename);
`;
}

function cliCode({ cli, services }: Sources): string {
  if (cli.length === 0) return '';
  return `import { runsAlone } from '@agent-bundle/runtime/worker';
${services.length > 0 ? `import { localServices } from '@agent-bundle/runtime/services';` : ''}
app.openAlone = runsAlone(app, __filename${services.length > 0 ? ', localServices' : ''});
`;
}

function settingsCode(settings: Setting[]): string {
  if (settings.length === 0) return '';
  const isOpen = settings.some(({ project }) => project);
  return `import { projectSettings, settingsReader } from '@agent-bundle/runtime/host';
const declared = ${JSON.stringify(settings)};
app.settings = settingsReader(declared);${isOpen ? '\napp.projectSettings = projectSettings(declared);' : ''}
app.secretVariables = ${JSON.stringify(secretVariables(settings))};
`;
}

/** Names only the parts that the project uses, so that the bundler leaves the others out. */
function storageCode({ state }: Sources, { notices }: StoragePlan, postgres: boolean): string {
  if (!state && !notices) return '';
  return `import { bundledSqlite, createStorage, noticesPart, sharedPostgres, statePart } from '@agent-bundle/runtime/worker';
${state ? `app.state = () => import(${JSON.stringify(`./${state}`)});` : ''}
app.storage = createStorage({
  openDriver: bundledSqlite,${postgres ? ' share: sharedPostgres(app.settings),' : ''}${state ? ' state: statePart(app.state),' : ''}${notices ? ' notices: noticesPart,' : ''}
});
`;
}

/** The same bundle runs as a renderer, and as each service. */
function servicesCode({ services }: Sources): string {
  if (services.length === 0) return 'const serve = serveRenderer;';
  return `import { remoteServices, serveService, serviceArgument } from '@agent-bundle/runtime/services';
app.services = remoteServices({ ${services.map(({ service, file }) => loader(service, `./${file}`)).join(', ')} });
const serve = process.argv[2] === serviceArgument ? serveService : serveRenderer;`;
}

function loader(key: string, request: string): string {
  return `${JSON.stringify(key)}: () => import(${JSON.stringify(request)})`;
}
