import type { Table } from './table.ts';

const scripts = 'npm|pnpm|yarn|bun';
const resets =
  'db:drop|db:drop:*|db:reset|db:purge|db:truncate_all|db:migrate:reset|db:schema:load|db:seed:replant|db:wipe';

export const databases: Table = {
  name: 'databases',
  safeWay: 'Take a dump first, and let the user confirm the database.',
  rules: {
    'a database': [
      'dropdb|pg_dropcluster|pg_resetwal',
      'mysqladmin|mariadb-admin ... drop',
      'pg_restore -c|--clean',
      'mongorestore --drop',
      'redis-cli|valkey-cli|keydb-cli flushall|flushdb',
      'mongoimport --drop',
      'influx ... delete',
    ],
    'a queue and its messages': [
      'kafka-topics|kafka-topics.sh --delete',
      'rabbitmqctl reset|force_reset|purge_queue|delete_queue|delete_vhost',
      'rabbitmqadmin delete|purge',
      'nats|rpk ... rm|del|delete|purge',
      'celery purge',
    ],
    'every table of the database': [
      'prisma migrate reset',
      'prisma db push --force-reset|--accept-data-loss',
      `rails|rake|sequelize|sequelize-cli|${scripts} ... ${resets}|db:migrate:undo:all`,
      'make|just|task ... db-drop|db-reset|drop-db|reset-db|db:drop|db:reset',
      'php artisan migrate:fresh|migrate:reset|migrate:refresh|db:wipe',
      'php|symfony ... doctrine:database:drop|doctrine:schema:drop',
      'python|python3 *manage.py flush|reset_db',
      'python|python3 *manage.py migrate * zero',
      'manage.py|django-admin flush|reset_db',
      'alembic downgrade base',
      'typeorm|mikro-orm schema:drop|schema:fresh|migration:fresh',
      'knex migrate:rollback --all',
      'drizzle-kit push --force',
      'mix ecto.drop|ecto.reset',
      'flyway clean',
      'gradle|gradlew|mvn|mvnw ... flywayClean|flyway:clean|liquibase:dropAll',
      'goose|migrate ... reset|drop',
      'atlas schema clean',
      'liquibase drop-all|dropAll',
      'dotnet ef database drop',
      'diesel|sqlx database|db reset|drop',
      'supabase db reset',
      'dbmate drop',
    ],
  },
};
