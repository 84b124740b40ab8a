import { anonymous } from '@agent-bundle/runtime/host';
import { codexCodec } from '../codex/codec.ts';
import type { Codec } from '../host.ts';

function noHooks(): never {
  throw new Error('A portable plugin has no hooks.');
}

export const portableCodec: Codec = {
  decode: noHooks,
  readTool: noHooks,
  encode: noHooks,
  disableHint: noHooks,
  // The standard has no way to name a caller, but Codex loads this format and names it in its own way.
  identifyCaller: (request) =>
    'threadId' in request.meta
      ? codexCodec.identifyCaller(request)
      : { identity: anonymous('This client does not say who makes a call.') },
};
