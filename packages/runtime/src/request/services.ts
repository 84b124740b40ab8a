/** The project's services by name. `.agent-bundle/types.d.ts` fills this in. */
export interface Services {}

/** What a service's default export receives. It belongs to no host, session or request. */
export interface ServiceContext {
  /** The worktree that it serves, or outside git the caller's directory. */
  root: string;
  /** Aborts when it stops. */
  signal: AbortSignal;
  /** Runs when it stops, last in first out. All of them together have 2 seconds. */
  onClose(cleanUp: () => unknown): void;
  pluginRoot: string;
  dataDir: string;
}

export interface ServiceConfig {
  /** It stops after this many seconds without a call. Default: 600. */
  idle?: number;
}

/** A service as routes see it, from the type of its default export: only its methods, and each of them async. */
export type ServiceOf<Start> = Start extends (context: never) => infer Started ? Remote<Awaited<Started>> : never;

type Remote<Service> = {
  [Key in keyof Service as Service[Key] extends (...args: never) => unknown ? Key : never]: Service[Key] extends (
    ...args: infer Args
  ) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};
