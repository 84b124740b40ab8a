import { problem } from '../platform/problems.ts';
import { currentContext } from './agent.ts';
import type { ProviderContext, Providers } from './context.ts';
import type { Loaders } from './app.ts';

interface Run {
  promise: Promise<unknown>;
  outcome?: PromiseSettledResult<unknown>;
  needs: Set<string>;
  readsEvent: boolean;
}

/** What sets one provider's context apart from a route's. */
export interface ProviderMembers {
  providers: Providers;
  provider(key: string): Promise<unknown>;
}

type ContextFactory = (members: ProviderMembers, onEventRead: () => void) => ProviderContext;

export interface ProviderSet {
  /** Starts the providers that have not run yet, and waits for them. Failures wait for their readers. */
  settle(keys: readonly string[]): Promise<unknown>;
  /** The `providers` object of a handle. */
  values: Providers;
  /** Drops what was worked out from an event that has since been rewritten, so that no guard judges the old call. */
  forgetEvent(): void;
}

const keysByContext = new WeakMap<object, string>();

/** The key of the provider whose code is running, if it is a provider's. */
export function runningProvider(): string | undefined {
  const context = currentContext.getStore();
  return context && keysByContext.get(context);
}

/** Runs a request's providers, each once. */
export function createProviders(loaders: Loaders, createContext: ContextFactory): ProviderSet {
  const runs = new Map<string, Run>();

  function start(key: string): Run {
    const started = runs.get(key);
    if (started) return started;
    const load = loaders[key];
    if (!load) throw problem('provider-unready', `There is no provider "${key}".`, 'Add it to src/providers.');
    const provider = async (other: string): Promise<unknown> => {
      const cycle = pathBetween(other, key);
      if (cycle) throw problem('provider-unready', `Providers wait for each other: ${[key, ...cycle].join(' -> ')}.`);
      run.needs.add(other);
      return start(other).promise;
    };
    const providers = view((other) => run.needs.add(other));
    const context = createContext({ provider, providers }, () => (run.readsEvent = true));
    keysByContext.set(context, key);
    const promise = currentContext.run(context, async () => {
      const provide = (await load()).default as (context: ProviderContext) => unknown;
      return provide(context);
    });
    const run: Run = { promise, needs: new Set(), readsEvent: false };
    promise.then(
      (value) => (run.outcome = { status: 'fulfilled', value }),
      (reason: unknown) => (run.outcome = { status: 'rejected', reason }),
    );
    runs.set(key, run);
    return run;
  }

  function pathBetween(from: string, to: string): string[] | undefined {
    if (from === to) return [to];
    for (const next of runs.get(from)?.needs ?? []) {
      const rest = pathBetween(next, to);
      if (rest) return [from, ...rest];
    }
    return undefined;
  }

  function view(onRead?: (key: string) => void): Providers {
    const values = {};
    for (const key of Object.keys(loaders)) {
      const get = (): unknown => {
        const outcome = runs.get(key)?.outcome;
        if (!outcome) {
          throw problem(
            'provider-unready',
            `Provider "${key}" has not run.`,
            `List it in config.providers, or await provider('${key}').`,
          );
        }
        onRead?.(key);
        if (outcome.status === 'rejected') throw outcome.reason;
        return outcome.value;
      };
      Object.defineProperty(values, key, { get, enumerable: true });
    }
    return values;
  }

  return {
    values: view(),
    settle: (keys) => Promise.allSettled(keys.toSorted().map((key) => start(key).promise)),
    forgetEvent() {
      const readers = [...runs].filter(([, run]) => run.readsEvent).map(([key]) => key);
      const stale = [...runs.keys()].filter((key) => readers.some((reader) => pathBetween(key, reader)));
      for (const key of stale) runs.delete(key);
    },
  };
}
