import type { ReactNode } from 'react';
import type { ActorNode } from '../../../trace/model.ts';
import { Card, Cell, Choice } from '../parts/basics.tsx';
import { shortActor } from '../parts/format.ts';

interface Props {
  actors: readonly ActorNode[];
  /** Empty for everyone. */
  chosen: string;
  onChoose(id: string): void;
}

/** Each agent, with its subagents indented under it. */
export function Actors({ actors, chosen, onChoose }: Props): ReactNode {
  return (
    <Card title="Actors">
      <div className="choices">
        <Choice isChosen={!chosen} onChoose={() => onChoose('')}>
          Everyone
        </Choice>
        {actors.map(({ id, depth, status, agentType = '', entries }) => (
          <Choice key={id} isChosen={id === chosen} onChoose={() => onChoose(id)}>
            <span role="img" title={status} className={`dot ${status}`} style={{ marginLeft: depth * 14 }} />
            <span className="grow row" title={id}>
              <Cell>{shortActor(depth > 0 ? id.slice(id.lastIndexOf(':') + 1) : id)}</Cell>
              <Cell className="muted">{agentType}</Cell>
            </span>
            <span className="muted">{entries}</span>
          </Choice>
        ))}
      </div>
    </Card>
  );
}
