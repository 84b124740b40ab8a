import { UNKNOWN } from '@agent-bundle/runtime/shell';
import type { Table } from './table.ts';

const engine = 'docker|podman|nerdctl';

export const containers: Table = {
  name: 'containers',
  safeWay: 'Leave the volumes, or name the one container that you made.',
  rules: {
    'volumes and the data in them': [
      `${engine} volume rm|remove|prune`,
      `${engine} compose down|rm -v|--volumes`,
      'docker-compose|podman-compose down|rm -v|--volumes',
      `${engine} rm -v|--volumes`,
      `${engine} container rm -v|--volumes`,
      'podman system reset',
    ],
    'containers that may be anyone’s': [
      `${engine} system|container prune`,
      `${engine} rm ${UNKNOWN} -f|--force`,
      `${engine} stack|service rm`,
    ],
    'a virtual machine': [
      'lxc|incus|multipass|colima|limactl delete',
      'podman machine rm|reset',
      'virsh undefine|vol-delete',
      'vboxmanage unregistervm --delete',
    ],
  },
};
