import { hostPidVariable } from '@agent-bundle/runtime/host';

export { hostPidVariable };

/** In a hook's shell, tells the id of the host's process, which also starts the servers. */
export const hostPidAssignment = `${hostPidVariable}=$PPID`;
