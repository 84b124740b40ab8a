import { type ChildProcess, fork } from 'node:child_process';
import { programFile } from '../programs/prebuilt.ts';
import type { StateFacts } from './inspect-state.ts';

export type SchemaFacts = { json: Record<string, unknown> } | { error: string };

/** What a module exports, as plain data. */
export interface ModuleFacts {
  defaultType?: string;
  config?: unknown;
  inputSchema?: SchemaFacts;
  outputSchema?: SchemaFacts;
  argsSchema?: SchemaFacts;
  /** The objects that it exports under any other name. A schema has no `keys`. */
  otherObjects?: { name: string; keys?: string[] }[];
  /** For the module that defines the state. */
  state?: StateFacts;
}

export type Inspection = ModuleFacts | { error: string; hasExited?: true };

export interface ModuleToInspect {
  file: string;
  /** Marks a provider. */
  key?: string;
  /** Marks a service. */
  service?: string;
  isState?: boolean;
}

const loadSeconds = 20;

export interface Inspector {
  /** Starts the process for the next inspection now, so that it is ready by then. */
  prepare(): void;
  /** Loads each of these modules of the bundle. One that hangs or exits is the only one to fail. */
  inspect(modules: ModuleToInspect[]): Promise<Map<string, Inspection>>;
  close(): void;
}

export function openInspector(cwd: string, bundle: string): Inspector {
  const start = (): ChildProcess =>
    fork(programFile('inspector'), [bundle], { cwd, execArgv: [], stdio: 'ignore' }).on('error', () => {});
  let spare: ChildProcess | undefined;

  function take(): ChildProcess {
    const child = spare?.connected ? spare : start();
    spare = undefined;
    return child;
  }

  return {
    prepare: () => void (spare = take()),
    async inspect(modules) {
      const results: Inspection[] = [];
      while (results.length < modules.length) {
        results.push(...(await inspectIn(take(), modules.slice(results.length))));
      }
      return new Map(modules.map(({ file }, index) => [file, results[index]!]));
    },
    close: () => void spare?.kill('SIGKILL'),
  };
}

function inspectIn(child: ChildProcess, modules: ModuleToInspect[]): Promise<Inspection[]> {
  const results: Inspection[] = [];
  return new Promise<Inspection[]>((resolve, reject) => {
    const giveUp = (error: string): void => resolve([...results, { error }]);
    const timer = setTimeout(giveUp, loadSeconds * 1000, `It was still loading after ${loadSeconds} s.`).unref();
    child.on('message', (inspection: Inspection) => {
      timer.refresh();
      if (results.push(inspection) === modules.length || 'hasExited' in inspection) resolve(results);
    });
    child.on('error', reject).on('close', () => giveUp('It ended the process while it loaded.'));
    child.send(modules);
  }).finally(() => child.kill('SIGKILL'));
}
