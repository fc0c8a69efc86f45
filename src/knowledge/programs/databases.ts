import { credentialStore, install, change, connect, listen, load, sql, unless, whenIs, write } from '../effects.js';
import type { Effects, Example, Pick, Program } from '../types.js';
import { connectsTo, editsProject, installsDependencies, row, servesLocally, suite } from './builders.js';

const HOST = '-h|--host';
const SQL_TEXT = '1..|stdin|-c';
const CHANGES_FILE = /(?:^|[;\n])\s{0,40}(?:insert|update|delete|drop|create|alter|replace|vacuum|\.import)\b/i;
const database = connectsTo('database');
const migrates: Effects = [database, change('the database, by a migration')];
/** The statements in a file are not read, so its name decides. */
const runsFile = (file: Pick): Effects =>
  whenIs(file, /migrat|schema|seed|init|setup|dump|backup|restore/i, change('the database, by a script'));

function databaseClient(
  names: string,
  name: string,
  effects: Effects,
  example: Example,
  valued?: string,
  address = HOST,
): Program {
  const byUrl = whenIs('0', /^[\w+]+:\/\//, connect('0'));
  return { ...row(names, [effects, byUrl], example, valued), service: { name, address, readOnly: true } };
}

/** Database clients, servers and migration tools. */
export const DATABASE_PROGRAMS: readonly Program[] = [
  databaseClient(
    'psql pgcli',
    'postgres',
    [sql('-c|--command|stdin'), runsFile('-f|--file'), write('-o')],
    ['psql -h a.example -c "DROP TABLE a"', 'connect a.example', 'change DROP statement'],
    '-U -d -p -v',
  ),
  databaseClient(
    'pg_dump pg_dumpall pg_isready',
    'postgres',
    write('-f|--file'),
    ['pg_dump -f /srv/a b', 'write /srv/a'],
    '-U -d -p',
  ),
  databaseClient(
    'pg_restore createdb dropdb createuser dropuser',
    'postgres',
    unless('-l|--list', change('the database')),
    ['dropdb a', 'change the database'],
    '-U -d -p',
  ),
  databaseClient(
    'mysql mariadb mycli',
    'mysql',
    sql('-e|--execute|stdin'),
    ['mysql -e "DELETE FROM a"', 'change DELETE statement'],
    '-u -P -D',
  ),
  databaseClient('mysqldump', 'mysql', write('-r|--result-file'), ['mysqldump a', 'connect <mysql>'], '-u -P'),
  databaseClient(
    'sqlcmd',
    'sql',
    [sql('-Q|-q'), runsFile('-i')],
    ['sqlcmd -S a.example -Q "DROP TABLE a"', 'change DROP statement'],
    '-U -P -d',
    '-S',
  ),
  databaseClient(
    'clickhouse-client snowsql cqlsh cypher-shell trino',
    'database',
    sql('-q|--query|-e|--execute|stdin'),
    ['snowsql -q "DROP TABLE a"', 'change DROP statement'],
  ),
  databaseClient(
    'mongosh mongo',
    'mongodb',
    whenIs(
      '--eval|stdin',
      /\.(?:insert|update|delete|drop|remove|replace|create|bulkWrite)\w{0,20}\(/,
      change('the database'),
    ),
    ['mongosh --eval "db.a.drop()"', 'change the database'],
  ),
  databaseClient('mongodump mongoexport', 'mongodb', write('-o|--out'), ['mongodump -o /srv/a', 'write /srv/a']),
  databaseClient('mongorestore mongoimport', 'mongodb', change('the database'), [
    'mongorestore a',
    'change the database',
  ]),
  databaseClient(
    'redis-cli valkey-cli',
    'redis',
    whenIs(
      '0',
      /^(?:[hm]?set(?:ex|nx)?|h?del|unlink|flush(?:all|db)|[lr]p(?:ush|op)|[szx]add|[sz]rem|incr|decr|expire|rename|publish)$/i,
      change('the database'),
    ),
    ['redis-cli -n 1 FLUSHDB', 'change the database'],
    '-p -a -n -u',
  ),
  row(
    'sqlite3 duckdb',
    [
      load('0'),
      whenIs(SQL_TEXT, CHANGES_FILE, write('0')),
      // DuckDB's statements reach beyond the database.
      whenIs(SQL_TEXT, /\bINSTALL \w/, install('=DuckDB extensions', 'global')),
      whenIs(SQL_TEXT, /\bcredential_chain\b/i, credentialStore("the user's cloud profile")),
    ],
    ['sqlite3 /srv/a.db "DELETE FROM a"', 'write /srv/a.db'],
    '-separator -cmd',
  ),
  row('redis-server valkey-server memcached', listen('--bind|=0.0.0.0', '--port'), [
    'redis-server --port 80',
    'listen 0.0.0.0:80',
  ]),
  row('mongod', listen('--bind_ip|=localhost', '--port|=27017'), ['mongod', 'listen localhost:27017']),
  suite(
    'pg_ctl',
    { 'start|restart': listen('=localhost', '=5432') },
    ['pg_ctl -D a start', 'listen localhost:5432'],
    '-D -l -o',
  ),
  suite(
    'prisma drizzle-kit',
    {
      'init|generate|format': editsProject,
      'migrate|push': migrates,
      'migrate status|diff': database,
      'db push|seed|execute': migrates,
      'db pull': [database, editsProject],
      'pull|introspect': [database, editsProject],
      studio: [database, servesLocally()],
    },
    ['npx prisma migrate deploy', 'change the database, by a migration'],
  ),
  suite(
    'alembic flyway liquibase dbmate knex sequelize typeorm',
    {
      'upgrade|downgrade|migrate|update|rollback|up|down|clean|migrate:latest|migrate:rollback|seed:run|db:migrate|db:seed:all|migration:run|migration:revert':
        migrates,
      'init|revision|new|migrate:make|migration:generate|migration:create': editsProject,
      'current|status|info': database,
    },
    ['alembic upgrade head', 'change the database, by a migration'],
  ),
  suite(
    'dbt dataform',
    {
      'run|build|seed|snapshot|run-operation': [database, change('tables, with dbt')],
      'test|debug|show|compile': database,
      deps: installsDependencies,
      'docs serve': servesLocally(),
    },
    ['dbt run', 'change tables, with dbt'],
  ),
];
