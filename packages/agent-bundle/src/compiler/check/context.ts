import type { Report } from '../diagnostics.ts';
import type { Sources } from '../discover.ts';
import type { ModuleFacts } from '../inspect.ts';
import type { Project } from '../project.ts';

/** What the checks of one project share. */
export interface CheckContext {
  project: Project;
  sources: Sources;
  modules: Map<string, ModuleFacts>;
  report: Report;
}
