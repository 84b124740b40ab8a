import { join } from 'node:path';
import { inspect } from 'node:util';
import { isNativeError } from 'node:util/types';
import { runtimeFiles } from '../manifest/manifest.ts';
import { hideSecrets } from '../platform/log.ts';
import type { Failure } from './messages.ts';

const bundleMark = '<bundle>';

export function toFailure(error: unknown, bundle: string): Failure {
  if (!(error instanceof Error) && !isNativeError(error))
    return { message: hideSecrets(typeof error === 'string' ? error : inspect(error)) };
  const { name, message, code, stack = '' } = error as Error & { code?: unknown };
  return {
    name,
    message: hideSecrets(message),
    stack: hideSecrets(stack).replaceAll(bundle, bundleMark),
    ...((typeof code === 'string' || typeof code === 'number') && { code }),
  };
}

/** Its stack points into the caller's copy of the bundle, so that the error is reported at the service's own line. */
export function toError({ message, stack, ...members }: Failure, pluginRoot: string): Error {
  const error = Object.assign(new Error(message), members);
  if (stack) error.stack = stack.split(bundleMark).join(join(pluginRoot, runtimeFiles.renderer));
  return error;
}
