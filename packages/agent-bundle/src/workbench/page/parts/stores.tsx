import { type ReactNode, useState } from 'react';
import type { StoreView } from '../../api.ts';
import { ask, settle, useReply } from '../server.ts';
import { Empty, Problem } from './basics.tsx';

interface Props {
  /** Whether a store has anything for this view. */
  holds(store: StoreView): boolean;
  empty: string;
  children(store: StoreView): ReactNode;
}

/** Lets the person choose among the real and the simulated stores, and shows the chosen one. */
export function StorePicker({ holds, empty, children }: Props): ReactNode {
  const { value, problem } = useReply('stores', {}, { poll: true });
  const [chosen, choose] = useState<string>();
  const [resetProblem, setResetProblem] = useState<string>();
  const stores = value?.filter((store) => holds(store) || store.problem);
  const store = stores?.find(({ location }) => location === chosen) ?? stores?.[0];
  // The first that is shown counts as chosen, or a store that is written later could take its place.
  if (store && store.location !== chosen) choose(store.location);
  if (!stores) return <Problem text={problem} />;
  if (!store) return <Empty>{empty}</Empty>;

  const reset = async (): Promise<void> => setResetProblem((await settle(ask('reset', {}))).problem);
  return (
    <>
      <div className="row">
        <select aria-label="Store" value={store.location} onChange={(event) => choose(event.target.value)}>
          {stores.map(({ location, label, simulated }) => (
            <option key={location} value={location}>
              {simulated ? 'Simulated' : 'Real'}: {label}
            </option>
          ))}
        </select>
        <span className="muted grow">
          {store.simulated ? 'A scratch store, removed when dev stops.' : 'Opened for reading only.'}
        </span>
        {store.simulated && <button onClick={reset}>Empty the simulated stores</button>}
      </div>
      <Problem text={store.problem ?? resetProblem} />
      {!store.problem && children(store)}
    </>
  );
}
