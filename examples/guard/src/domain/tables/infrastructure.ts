import type { Table } from './table.ts';

export const infrastructure: Table = {
  name: 'infrastructure',
  safeWay: 'Show the user a plan of it first.',
  rules: {
    'live infrastructure': [
      'terraform|tofu|terragrunt|cdk|cdktf|pulumi|vagrant|sst destroy',
      'terraform|tofu|terragrunt apply -destroy|--destroy|-replace|--replace',
      'terragrunt run-all|run destroy',
      'terragrunt destroy-all',
      'pulumi down',
      'serverless|sls|sst remove',
      'sam|amplify delete',
      'eksctl|kops delete',
      'nomad job stop -purge',
    ],
    'the record of what is deployed': [
      'terraform|tofu|terragrunt state rm|push',
      'terraform|tofu workspace delete',
      'terraform|tofu force-unlock',
      'pulumi stack rm',
      'pulumi state delete',
    ],
    'stored secrets or keys': [
      'vault kv destroy|delete',
      'vault kv metadata delete',
      'vault secrets disable',
      'vault delete',
      'consul kv delete',
      'etcdctl del',
    ],
  },
};
