import type { CommandHook, Manifest } from '@agent-bundle/runtime/host';
import type { ReactNode } from 'react';
import type { BuildView, ProjectView } from '../../api.ts';
import { Badge, Card, Empty, Text, TextCard } from '../parts/basics.tsx';

export function Diagnostics({ diagnostics, build }: ProjectView): ReactNode {
  if (diagnostics.length === 0) return null;
  return (
    <Card title="Diagnostics" aside={build && 'The last good build stays in place.'}>
      {diagnostics.map(({ code, file, line, column, cause, fix }, index) => (
        <article key={index} className="stack">
          <p>
            <Badge tone="bad">{code}</Badge> <code>{[file, line, column].filter(Boolean).join(':')}</code>
          </p>
          <Text>{cause}</Text>
          <p>{fix}</p>
        </article>
      ))}
    </Card>
  );
}

export function Routes({ build }: { build: BuildView }): ReactNode {
  return (
    <>
      <RouteTable {...build} />
      {build.hosts.map(
        ({ name, title, neverRun }) => neverRun && <TextCard key={name} title={title} text={neverRun} />,
      )}
      {build.leftOut.map(({ heading, lines }) => (
        <TextCard key={heading} title={heading} text={lines.join('\n')} />
      ))}
    </>
  );
}

function RouteTable({ routes, manifest }: BuildView): ReactNode {
  const [heading = [], ...rows] = routes;
  if (rows.length === 0) return <Empty>There are no routes yet. Add a file such as src/events/tool/before.tsx.</Empty>;
  return (
    <Card title="Routes" aside={manifest.plugin.description}>
      <table>
        <thead>
          <tr>
            {heading.map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([kind = '', source = '', ...cells], row) => (
            <tr key={row}>
              <td>
                <Badge tone={kind === 'event' ? 'info' : 'muted'}>{kind}</Badge>
              </td>
              <td>
                <code>{source}</code>
                {describeRoute(manifest, kind, source).map((line, index) => (
                  <small key={index} className="clip" title={line}>
                    {line}
                  </small>
                ))}
              </td>
              {cells.map((cell, column) => (
                <td key={column} className="muted">
                  <code>{cell}</code>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

/** A line for each command of a hooks file, or one for a route's config. */
function describeRoute({ events, servers, cli = [], state }: Manifest, kind: string, source: string): string[] {
  if (kind === 'state') return [`${state!.id} · version ${state!.version}`];
  const event = events.find(({ file }) => file === source);
  if (event?.commandHooks) return event.commandHooks.hooks.map(describeCommand);
  const served = servers.flatMap(({ tools, resources, prompts }) => [...tools, ...resources, ...prompts]);
  const route = event ?? [...served, ...cli].find(({ file }) => file === source);
  const facts = [
    event?.tools && `only ${event.tools.join(', ')}`,
    ...[...(event?.commands ?? []), ...(event?.paths ?? [])].map(({ text }) => `matching ${text}`),
    event?.rewrites && 'rewrites',
    event?.onError === 'block' && 'blocks on error',
    route && `timeout ${route.timeout} s`,
  ];
  return [facts.filter(Boolean).join(' · ')];
}

function describeCommand({ matcher, if: condition, command, args = [] }: CommandHook): string {
  return [matcher, condition, [command, ...args].join(' ')].filter(Boolean).join(' · ');
}
