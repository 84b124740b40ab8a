import { execFile, execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, rs, test } from '@rstest/core';
import { parseAddress } from './address.ts';
import { connect } from './connect.ts';
import { toStateError } from './failures.ts';
import { postgresVariables } from './parameters.ts';
import { startRelay } from './scratch-relay.ts';
import { findPrograms, freePort, hasPostgres, startPostgres } from './scratch-server.ts';

beforeEach(() => postgresVariables.forEach((name) => rs.stubEnv(name, undefined)));
afterEach(() => void rs.unstubAllEnvs());

test.each([
  'hunter2',
  'mysql://me:hunter2@db/x',
  'postgres://me:hunter2/x@db/x',
  'postgres://me:12/hunter2@db/x',
  'postgres://me:12/x?hunter2@db/x',
  'postgres://me:12/x?hunter2=x@db/x',
  'postgres://me:x@y/hunter2@db/x',
  'postgres://me:hunter2%@db/x',
  'postgres://me@db/x?password=a&hunter2=b',
])('%s is refused without being repeated', (url) => {
  expect(() => parseAddress(url)).toThrow(/^The PostgreSQL URL (?!.*hunter2)/);
});

test.each(['gssencmode=require', 'requirepeer=postgres', 'require_auth=md5', 'sslmod=require', 'sslmode=no-verify'])(
  '%s is refused by name',
  (pair) => expect(() => parseAddress(`postgres://db/app?${pair}`)).toThrow(pair.split('=')[0]),
);

describe.skipIf(!hasPostgres())('an address means what it means to psql', () => {
  let folder, primary, standby, relay, stalled, words;
  const fill = (text) => text.replace(/[A-Z]{4,}/g, (word) => words[word] ?? word);
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  function write(file, text, mode = 0o600) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), fill(text), { mode });
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'ab-address-'));
    writeFileSync(join(folder, 'ca.cnf'), '[ca]\ndefault_ca=own\n[own]\ndatabase=index\ndefault_md=sha256\n');
    const request = 'openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes';
    const make = (file, name, more = '') => `${request} -subj /CN=${name} -keyout ${file}.key -out ${file}.crt ${more}`;
    const authority = 'openssl ca -config ca.cnf -cert ca.crt -keyfile ca.key';
    const steps = [
      make('ca', 'ca'),
      make('other', 'other'),
      make('server', 'localhost', '-CA ca.crt -CAkey ca.key'),
      make('client', 'certified', '-CA ca.crt -CAkey ca.key'),
      `touch index && ${authority} -gencrl -crldays 1 -out empty.crl`,
      `${authority} -revoke server.crt && ${authority} -gencrl -crldays 1 -out revoked.crl`,
    ];
    execSync(steps.join(' && '), { cwd: folder, stdio: 'pipe' });
    [primary, standby] = await Promise.all([
      startPostgres({
        ...Object.fromEntries(['server.key', 'server.crt', 'ca.crt'].map((file) => [file, read(file)])),
        'postgresql.auto.conf': "ssl = on\nssl_ca_file = 'ca.crt'\n",
        'pg_hba.conf': [
          'hostssl all secure all trust',
          'hostnossl all plain all trust',
          'hostssl all certified all cert',
          'host all open all trust',
          'host all ticketed all gss',
          'host all clear all password',
          'host all tester,me all scram-sha-256',
        ].join('\n'),
      }),
      startPostgres({ 'standby.signal': '', 'pg_hba.conf': 'host all all all trust' }),
    ]);
    await primary.query(`
      create role secure login; create role plain login; create role certified login; create role open login;
      create role clear login password 'pw'; create role me login password 'a:b#c?d+e'`);
    [relay, stalled] = [await startRelay(primary, { folder }), await startRelay(primary)];
    stalled.mode = 'stall';
    words = {
      MAIN: `127.0.0.1:${primary.port}`,
      PORT: primary.port,
      STANDBY: `127.0.0.1:${standby.port}`,
      DEAD: `127.0.0.1:${await freePort()}`,
      STALLED: new URL(stalled.url).host,
      TESTER: `tester:${encodeURIComponent(primary.password)}`,
      FOLDER: folder,
      ENCODED: encodeURIComponent(folder),
    };
    write('filed/.pgpass', '# Comment\n*:1:*:me:wrong\n127.0.0.1:PORT:postgres:me:a\\:b#c?d+e\n*:*:*:*:wrong\n');
    write('careless/.pgpass', read('filed/.pgpass'), 0o644);
    write(
      'filed/.pg_service.conf',
      '[other]\nuser=x\n[team]\n# Ours\nhost=127.0.0.1\nport=PORT\nuser=open\nsslmode=disable\n',
    );
    write('wary/.postgresql/root.crt', read('other.crt'));
    write('known/.postgresql/root.crt', read('ca.crt'));
    write('known/.postgresql/postgresql.crt', read('client.crt'));
    write('known/.postgresql/postgresql.key', read('client.key'));
  }, 60_000);
  afterAll(async () => {
    for (const part of [relay, stalled, primary, standby]) await part.close();
    rmSync(folder, { recursive: true });
  });

  const whoAmI = `select concat_ws(' ', current_user, case when ssl then 'tls' else 'plain' end,
    case when pg_is_in_recovery() then 'standby' end, nullif(current_database(), 'postgres'),
    nullif(nullif(current_setting('application_name'), 'psql'), ''),
    nullif(current_setting('work_mem'), '4MB')) as answer from pg_stat_ssl where pid = pg_backend_pid()`;

  async function ours(url) {
    const address = parseAddress(url);
    const client = await connect(address, 20_000).catch((error) => Promise.reject(toStateError(error, address, '')));
    return (await client.query(whoAmI).finally(() => client.end())).rows[0].answer;
  }

  const verified = 'open@localhost:PORT/postgres?sslmode=verify-full&sslrootcert=FOLDER/ca.crt';
  const cases: [address: string, outcome: string, env?: object][] = [
    ['open@/postgres?host=FOLDER&port=PORT', 'open plain'],
    ['open@ENCODED:PORT/postgres?sslmode=verify-full', 'open plain'],
    ['open@:PORT/postgres', 'open plain', { PGHOST: 'FOLDER' }],
    ['', 'open tls template1', { PGHOST: '127.0.0.1', PGPORT: 'PORT', PGUSER: 'open', PGDATABASE: 'template1' }],
    ['x@DEAD/x?user=open&dbname=postgres&port=PORT', 'open tls', { PGUSER: 'y' }],
    ['MAIN/postgres?user=open&application_name=me@box+1%202', 'open tls me@box+1 2'],
    ['open@MAIN/postgres?options=-c%20work_mem%3D5MB', 'open tls 5MB'],
    ['open@MAIN/postgres', 'open tls app 6MB', { PGOPTIONS: '-c work_mem=6MB', PGAPPNAME: 'app' }],
    ['open@MAIN', 'refused'],
    ['open@MAIN/postgres?sslmod=require', 'refused'],

    ['open@DEAD,MAIN/postgres', 'open tls'],
    ['open@STALLED,MAIN/postgres?connect_timeout=2', 'open tls'],
    ['open@/postgres?host=FOLDER/none,127.0.0.1&port=PORT', 'open tls'],
    ['tester:wrong@MAIN,STANDBY/postgres', 'refused'],
    ['TESTER@STANDBY,MAIN/postgres', 'tester plain standby'],
    ['TESTER@STANDBY,MAIN/postgres?target_session_attrs=read-write', 'tester tls'],
    ['TESTER@STANDBY,MAIN/postgres', 'tester tls', { PGTARGETSESSIONATTRS: 'primary' }],
    ['TESTER@MAIN,STANDBY/postgres?target_session_attrs=read-only', 'tester plain standby'],
    ['TESTER@MAIN,STANDBY/postgres?target_session_attrs=prefer-standby', 'tester plain standby'],
    ['TESTER@MAIN,DEAD/postgres?target_session_attrs=prefer-standby', 'tester tls'],
    ['TESTER@MAIN/postgres?target_session_attrs=standby', 'refused'],

    ['me:a:b#c?d+e@MAIN/postgres', 'me tls'],
    ['me@MAIN/postgres?password=a:b#c?d+e', 'me tls'],
    ['me@MAIN/postgres', 'me tls', { PGPASSWORD: 'a:b#c?d+e' }],
    ['me@MAIN/postgres', 'me tls', { HOME: 'FOLDER/filed' }],
    ['me@MAIN/postgres?passfile=FOLDER/filed/.pgpass', 'me tls'],
    ['me@MAIN/template1', 'refused', { PGPASSFILE: 'FOLDER/filed/.pgpass' }],
    ['me@MAIN/postgres', 'refused', { HOME: 'FOLDER/careless' }],
    ['/postgres?service=team', 'open plain', { HOME: 'FOLDER/filed', PGSSLMODE: 'require' }],
    ['secure@/postgres?sslmode=require', 'secure tls', { HOME: 'FOLDER/filed', PGSERVICE: 'team' }],
    ['open@MAIN/postgres?service=none', 'refused'],

    ['open@MAIN/postgres?sslmode=disable', 'open plain', { PGSSLMODE: 'require' }],
    ['secure@MAIN/postgres?sslmode=disable', 'refused'],
    ['open@MAIN/postgres?sslmode=allow', 'open plain'],
    ['secure@MAIN/postgres?sslmode=allow', 'secure tls'],
    ['plain@MAIN/postgres?sslmode=prefer', 'plain plain'],
    ['open@MAIN/postgres', 'open plain', { HOME: 'FOLDER/wary' }],
    ['plain@MAIN/postgres?sslmode=require', 'refused'],
    ['plain@MAIN/postgres?ssl=true', 'refused'],
    ['plain@MAIN/postgres', 'refused', { PGREQUIRESSL: '1' }],
    ['TESTER@STANDBY/postgres?sslmode=require', 'refused'],
    ['open@MAIN/postgres?sslmode=require', 'open tls'],
    ['open@MAIN/postgres?sslmode=require', 'refused', { PGSSLROOTCERT: 'FOLDER/other.crt' }],
    ['open@MAIN/postgres?sslmode=require', 'refused', { HOME: 'FOLDER/wary' }],
    ['open@MAIN/postgres?sslmode=', 'refused'],
    ['open@MAIN/postgres?sslmode=verify-ca', 'refused'],
    ['open@MAIN/postgres?sslmode=verify-ca', 'open tls', { PGSSLROOTCERT: 'FOLDER/ca.crt' }],
    ['open@MAIN/postgres?sslrootcert=FOLDER/ca.crt', 'refused', { PGSSLMODE: 'verify-full' }],
    ['open@localhost:PORT/postgres?sslmode=verify-full', 'refused'],
    [verified, 'open tls'],
    [`${verified}&hostaddr=127.0.0.1`, 'open tls'],
    [`${verified}&hostaddr=127.0.0.1&host=db.invalid`, 'refused'],
    [`${verified}&sslcrl=FOLDER/empty.crl`, 'open tls'],
    [`${verified}&sslcrl=FOLDER/revoked.crl`, 'refused'],
    ['certified@MAIN/postgres?sslcert=FOLDER/client.crt&sslkey=FOLDER/client.key', 'certified tls'],
    ['certified@localhost:PORT/postgres?sslmode=verify-full', 'certified tls', { HOME: 'FOLDER/known' }],
    ['certified@MAIN/postgres', 'refused'],
    ['TESTER@MAIN/postgres?channel_binding=require', 'tester tls'],
    ['TESTER@MAIN/postgres?channel_binding=require&sslmode=disable', 'refused'],
    ['clear:pw@MAIN/postgres?channel_binding=require', 'refused'],
    ['open@MAIN/postgres', 'refused', { PGCHANNELBINDING: 'require' }],
  ];

  test.each(cases.map(([address, outcome, env = {}]) => [address, env, outcome]))(
    'postgres://%s with %j: %s',
    async (address, variables, outcome) => {
      const url = fill(`postgres://${address}`);
      const env = Object.fromEntries(
        Object.entries({ HOME: folder, ...variables }).map(([key, text]) => [key, fill(text)]),
      );
      for (const [key, text] of Object.entries(env)) rs.stubEnv(key, text);
      const answers = await Promise.all([
        promisify(execFile)(join(findPrograms(), 'psql'), ['-XAtw', '-c', whoAmI, url], { env }).then(
          ({ stdout }) => stdout.trim(),
          () => 'refused',
        ),
        ours(url).catch((error) => (error.name === 'StateError' ? 'refused' : error)),
      ]);
      expect(answers).toEqual([outcome, outcome]);
    },
  );

  test('but a Kerberos login is refused by name', async () => {
    await expect(ours(fill('postgres://ticketed@MAIN/postgres'))).rejects.toThrow('Kerberos');
  });

  test('but a root certificate that is missing is refused, where psql would check nothing', async () => {
    const url = fill('postgres://open@MAIN/postgres?sslmode=require&sslrootcert=FOLDER/gone.crt');
    await expect(ours(url)).rejects.toThrow('The file of sslrootcert is missing');
  });
});
