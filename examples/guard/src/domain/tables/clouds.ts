import type { Table } from './table.ts';

export const clouds: Table = {
  name: 'cloud',
  safeWay: 'List what it matches first, and let the user confirm the account.',
  rules: {
    'stored objects': [
      'aws s3 rm|rb',
      'aws s3 sync --delete',
      'gsutil rm|rb',
      'gsutil rsync -d',
      'gcloud ... rm',
      'gcloud storage rsync --delete-unmatched-destination-objects',
      's3cmd|s5cmd|mc|azcopy|b2 rm|rb|del|remove|delete-*',
      'rclone purge|delete|deletefile|sync !-n',
      'hdfs|hadoop dfs|fs -rm|-rmr',
    ],
    'cloud resources and their data': [
      'aws * delete-*|terminate-*|purge-*|batch-delete-*|schedule-key-deletion|close-account|deregister-image !delete-message',
      'gcloud|az|doctl|hcloud|linode-cli|oci|scw|openstack|ibmcloud|vultr-cli|databricks ... delete|delete-batch|destroy|purge|terminate !config|configurations',
      'az storage ... remove',
      'azd down',
      'doctl ... rm',
      'bq rm',
      'aws-nuke|cloud-nuke',
    ],
    'a hosted app, or its data': [
      'heroku destroy|*:destroy|pg:reset|pg:backups:restore',
      'fly|flyctl ... destroy|delete',
      'vercel remove|rm',
      'vercel project|projects|domains|env rm|remove',
      'netlify *:delete',
      'railway delete|down',
      'railway volume|environment delete',
      'wrangler ... delete',
      'firebase *:delete|database:remove|hosting:disable',
      'supabase ... delete',
      'supabase storage rm',
      'neon|neonctl|pscale|turso|atlas|render ... delete|destroy',
    ],
    backups: ['restic forget|prune', 'borg delete|prune', 'tmutil delete'],
  },
};
