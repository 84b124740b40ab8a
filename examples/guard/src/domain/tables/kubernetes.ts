import type { Table } from './table.ts';

export const kubernetes: Table = {
  name: 'kubernetes',
  safeWay: 'List what it matches with get or --dry-run, and let the user confirm the cluster.',
  rules: {
    // A controller brings a deleted pod back.
    'resources of a cluster, and the data in them': [
      'kubectl|oc|k delete !pod|pods|po|pod/*|job|jobs|job/*',
      'kubectl|oc|k delete --all|-A|--all-namespaces',
      'kubectl|oc|k apply --prune',
      'kubectl|oc|k replace --force',
      'kubectl|oc drain',
      'oc delete-project',
    ],
    'a release and its resources': [
      'helm uninstall|delete|del|un',
      'helmfile destroy|delete',
      'argocd app|proj delete',
      'flux uninstall|delete',
      'skaffold delete',
    ],
    'a cluster or its backups': ['kind|minikube delete', 'k3d cluster delete', 'kubeadm reset', 'velero ... delete'],
  },
};
