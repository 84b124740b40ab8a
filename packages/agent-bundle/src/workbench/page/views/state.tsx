import type { Commit, Head } from '@agent-bundle/runtime/store';
import { type ReactNode, useState } from 'react';
import type { BuildView } from '../../api.ts';
import { Card, Cell, Choice, Empty, Problem, Text, TextCard } from '../parts/basics.tsx';
import { clock, json } from '../parts/format.ts';
import { StorePicker } from '../parts/stores.tsx';
import { useReply } from '../server.ts';

export function State({ build }: { build: BuildView }): ReactNode {
  if (!build.manifest.state) return <Empty>This plugin has no state. Define one in src/state.ts.</Empty>;
  return (
    <StorePicker holds={({ head }) => head !== undefined} empty="No event has been committed yet.">
      {({ location, head }) => <Revisions key={location} location={location} head={head!} />}
    </StorePicker>
  );
}

function Revisions({ location, head }: { location: string; head: Head }): ReactNode {
  const { oldest, revision: latest } = head;
  /** Absent while it follows the latest. */
  const [pinned, pin] = useState<number>();
  const revision = Math.max(oldest, Math.min(pinned ?? latest, latest));
  const choose = (next: number): void => pin(next === latest ? undefined : next);
  const { value, problem } = useReply('revision', { location, revision, known: head });

  return (
    <div className="split fill">
      <Card title="Revisions" aside={`${oldest} to ${latest}`}>
        <input
          type="range"
          aria-label="Revision"
          min={oldest}
          max={latest}
          value={revision}
          onChange={(event) => choose(event.target.valueAsNumber)}
        />
        <div className="choices">
          {value?.nearby.map(({ revision: each, name, at }) => (
            <Choice key={each} isChosen={each === revision} onChoose={() => choose(each)}>
              <span className="muted number">{each}</span>
              <Cell className="grow">{name}</Cell>
              <time className="muted">{clock(at)}</time>
            </Choice>
          ))}
        </div>
      </Card>
      <Problem text={problem} />
      {value && (
        <div className="halves">
          <TextCard title={`State at revision ${value.revision}`} text={json(value.state)} />
          <Card title="Change">
            {value.change ? <Change {...value.change} /> : <p className="muted">History starts here.</p>}
          </Card>
        </div>
      )}
    </div>
  );
}

function Change({ name, payload, patches }: Commit): ReactNode {
  const effects = patches.map(([path, value, removed]) => {
    if (removed !== undefined) {
      const values = [path.at(-1), removed, ...(value as unknown[])].map((each) => json(each));
      return `${['state', ...path.slice(0, -1)].join('.')}.splice(${values.join(', ')})`;
    }
    const place = ['state', ...path].join('.');
    return value === undefined ? `delete ${place}` : `${place} = ${json(value)}`;
  });
  return (
    <>
      <Text label="Event">{`${name} ${json(payload)}`}</Text>
      <Text label="Effect">{effects.join('\n') || 'Nothing changed.'}</Text>
    </>
  );
}
