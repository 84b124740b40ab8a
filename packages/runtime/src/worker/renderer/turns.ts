import { keepSecret, messageOf } from '../../platform/log.ts';
import { copyVariables } from '../../platform/variables.ts';
import type { App } from '../../request/app.ts';
import type { Condition, Move } from '../messages.ts';
import { watchLeftovers } from './leftovers.ts';
import { watchModules } from './modules.ts';
import { fenceProcess, type Origin, type Turn } from './origin.ts';
import { createShelves } from './shelves.ts';
import { keepSurroundings, type Surroundings } from './surroundings.ts';

/** Hands the process from one request to the next, so that each finds it as the first did. */
export interface Turns extends Pick<Surroundings, 'callersOf'> {
  /** Why the process must serve no more requests. */
  spent: string | undefined;
  /** Ends the present turn, and readies the process. False if it cannot make this move. */
  prepare(move: Move | undefined, hasJobs: boolean): boolean;
  condition(): Pick<Condition, 'isClean' | 'isRooted' | 'isLarge'>;
  /** Whether an earlier request's code may yet be called. */
  hasLeftovers(): boolean;
  begin(): Turn;
  end(): void;
  /** Code has run with variables of its own, so the modules that it loaded must load again. */
  distrustModules(): void;
}

/** Call it before any of the project's code has run. */
export function createTurns(app: App, bundle: string, isCurrent: (origin: Origin) => boolean): Turns {
  const { env } = process;
  const surroundings = keepSurroundings(env);
  const restoreEnv = fenceProcess(isCurrent);
  const modules = watchModules(app, bundle, () => (isStale = true));
  const swapModules = createShelves(modules);
  const leftovers = watchLeftovers();
  let turn: Turn | undefined;
  let isUsed = false;
  let isStale = false;

  /** Undoing a change also reloads the modules, because one may have made it as it loaded and still rely on it. */
  function restore(): NodeJS.ProcessEnv {
    const shown = process.env;
    restoreEnv();
    try {
      const { wasChanged, left } = surroundings.restore();
      isStale ||= wasChanged || shown !== env;
      return shown === env ? left : { ...shown };
    } catch (error) {
      turns.spent = `It could not return to its directory: ${messageOf(error)}`;
      return {};
    }
  }

  function end(): void {
    if (!turn) return;
    turn.env = copyVariables(restore());
    turn = undefined;
    turns.spent ??= leftovers.findLeak();
  }

  const turns: Turns = {
    spent: undefined,
    callersOf: surroundings.callersOf,
    end,
    condition() {
      const isRunning = leftovers.areRunning();
      return {
        isClean: !turn && !isStale && !isRunning,
        isRooted: isRunning || leftovers.mayBeListening() || modules.hasLoadedOutside(),
        isLarge: leftovers.areLarge(),
      };
    },
    hasLeftovers: leftovers.areRunning,
    distrustModules: () => void (isStale = true),
    begin() {
      isUsed = true;
      return (turn = {});
    },
    prepare(move, hasJobs) {
      if (turn) end();
      else if (isUsed) restore();
      if (isStale && !modules.canTakeOut()) turns.spent ??= 'Its modules must load again, and cannot.';
      if (turns.spent) return true;
      if (move && isUsed && (hasJobs || leftovers.areRunning() || !modules.canTakeOut())) return false;
      if (isStale) modules.takeOut();
      isStale = false;
      if (!move) return true;
      if (isUsed) swapModules(move);
      surroundings.adopt(move.variables, move.cwd);
      for (const name of app.secretVariables ?? []) keepSecret(env[name]);
      return true;
    },
  };
  return turns;
}
