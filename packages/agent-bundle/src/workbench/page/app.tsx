import { Activity, type ReactNode, useSyncExternalStore } from 'react';
import type { BuildView, ProjectView } from '../api.ts';
import { useProject } from './live.ts';
import { Badge, Empty, Problem } from './parts/basics.tsx';
import { count, duration } from './parts/format.ts';
import { Notices } from './views/notices.tsx';
import { Diagnostics, Routes } from './views/routes.tsx';
import { Simulator } from './views/simulator.tsx';
import { State } from './views/state.tsx';
import { Tools } from './views/tools.tsx';
import { Trace } from './views/trace.tsx';

const views: Record<string, (props: { build: BuildView }) => ReactNode> = {
  Routes,
  Simulator,
  Tools,
  Trace,
  State,
  Notices,
};
const titles = Object.keys(views);
const linkTo = (title: string): string => `#${title.toLowerCase()}`;

function onNavigate(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function App(): ReactNode {
  const { value: project, problem } = useProject();
  const hash = useSyncExternalStore(onNavigate, () => location.hash);
  const current = titles.find((title) => linkTo(title) === hash) ?? 'Routes';
  const build = project?.build;
  const plugin = build?.manifest.plugin;

  return (
    <>
      <title>{`${current} · ${plugin?.name ?? 'agent-bundle'}`}</title>
      <header className="top row">
        <h1>
          {plugin?.name ?? 'agent-bundle'} <span className="muted">{plugin?.version}</span>
        </h1>
        <nav aria-label="Views">
          {titles.map((title) => (
            <a key={title} href={linkTo(title)} aria-current={title === current ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <div role="status">{project && !problem && <BuildStatus {...project} />}</div>
      </header>
      <Problem text={problem} />
      <main>
        {project && (current === 'Routes' || !build) && <Diagnostics {...project} />}
        {project && !build && <Empty>Everything else appears after the first good build.</Empty>}
        {build &&
          Object.entries(views).map(([title, View]) => (
            <Activity key={title} mode={title === current ? 'visible' : 'hidden'}>
              <View build={build} />
            </Activity>
          ))}
      </main>
    </>
  );
}

function BuildStatus({ diagnostics, milliseconds }: ProjectView): ReactNode {
  if (diagnostics.length === 0) return <Badge tone="good">Built in {duration(milliseconds)}</Badge>;
  return (
    <a href={linkTo('Routes')}>
      <Badge tone="bad">{count(diagnostics.length, 'error')}</Badge>
    </a>
  );
}
