// Databases, queues and the mappers on top of them.
import { bind, change, connect, evaluate, inert, load, returns, sql, whenIs, write } from '../effects.js';
import type { Effects, Library } from '../types.js';
import { changes, client, keyed, LOGIN, row } from './builders.js';

const ADDRESS = 'connectionString|uri|url|host|server|node|0';
const QUERY = sql('text|sql|query|sqlText|0');
/** A tagged template is a statement. The same call also makes the client, or quotes a name. */
const TAGGED = whenIs('0', /^\s*[a-z]+\s/i, sql('0'));

/** A database server at an address that the user gives. `openers` are the calls that take its login. */
function database(modules: string, name: string, openers: string, calls: Record<string, Effects> = {}): Library {
  // Only an opener is given an address: another call's first argument may be a name that the model picks.
  const opens = [LOGIN, connect(ADDRESS)];
  const merged = Object.fromEntries(openers.split(' ').map((opener) => [opener, [opens, calls[opener] ?? []]]));
  return client(modules, { name, address: undefined }, { ...calls, ...merged });
}

const SQL_SERVERS: readonly Library[] = [
  database(
    'pg pg-pool pg-promise @neondatabase/serverless @vercel/postgres',
    'postgres',
    '() Pool Client neon createPool createClient',
    {
      'query any one none many oneOrNone manyOrNone result unsafe': QUERY,
      'sql neon.()': TAGGED,
    },
  ),
  client(
    'postgres',
    { name: 'postgres', address: 'host|0' },
    { '()': [TAGGED, LOGIN], unsafe: QUERY, file: load('0') },
  ),
  database(
    'mysql mysql2 mariadb @planetscale/database @tidbcloud/serverless',
    'mysql',
    'createConnection createPool connect',
    { 'query execute batch prepare': QUERY, 'prepare.execute': inert },
  ),
  database('mssql tedious', 'mssql', 'connect ConnectionPool Connection', {
    'query batch Request': QUERY,
    ...changes('mssql', 'bulk'),
  }),
  database('oracledb', 'oracle', 'getConnection createPool', { 'execute executeMany': QUERY }),
  database('snowflake-sdk', 'snowflake', 'createConnection createPool', { execute: QUERY }),
  database('@clickhouse/client @clickhouse/client-web', 'clickhouse', 'createClient', { 'query command exec': QUERY }),
  database('@databricks/sql', 'databricks', 'connect', { executeStatement: QUERY }),
  database('cassandra-driver', 'cassandra', 'Client', { 'execute eachRow': QUERY }),
  database('neo4j-driver', 'neo4j', 'driver', {
    'run executeQuery': QUERY,
    executeWrite: change('neo4j executeWrite'),
  }),
  database('@libsql/client', 'turso', 'createClient', { 'execute executeMultiple batch': QUERY }),
];

const MAPPERS: readonly Library[] = [
  database('@prisma/client', 'database', 'PrismaClient', {
    '$queryRaw $queryRawUnsafe $executeRaw $executeRawUnsafe': QUERY,
  }),
  client(
    'knex',
    { name: 'database', address: 'connection.host|connection' },
    { raw: QUERY, ...changes('database', 'migrate.latest alterTable increment decrement') },
  ),
  database('sequelize', 'database', 'Sequelize', { query: QUERY, ...changes('database', 'sync') }),
  database('typeorm @mikro-orm/*', 'database', 'DataSource createConnection', {
    'query execute': QUERY,
    ...changes('database', 'persistAndFlush runMigrations'),
  }),
  // These run on a driver, whose own row gives the connection.
  row(
    'drizzle-orm',
    {
      ...changes('database', 'insert update delete migrate'),
      'execute run': QUERY,
      'sql sql.raw': returns('first'),
      drizzle: connect('connection|0'),
    },
    '.drizzle({}).insert(users)',
    'change database insert',
  ),
  row(
    'kysely',
    {
      ...changes('database', 'insertInto updateTable deleteFrom replaceInto createTable dropTable alterTable'),
      'sql raw': QUERY,
    },
    ".Kysely({}).deleteFrom('t')",
    'change database deleteFrom',
  ),
];

const REDIS_WRITES = `set setex setEx setnx setNX mset mSet hset hSet hmset hdel hDel lpush lPush rpush rPush lpop lPop rpop rPop
  sadd sAdd srem sRem zadd zAdd zrem zRem xadd xAdd incr incrby incrBy decr expire unlink flushdb flushDb flushall flushAll`;

const STORES: readonly Library[] = [
  database(
    'mongodb mongoose',
    'mongodb',
    'MongoClient MongoClient.connect createConnection connect',
    changes(
      'mongodb',
      'bulkWrite findOneAndUpdate findOneAndDelete findOneAndReplace findByIdAndUpdate findByIdAndDelete',
    ),
  ),
  client(
    'redis ioredis iovalkey @redis/client @upstash/redis @vercel/kv',
    { name: 'redis', address: 'url|host|socket.host' },
    { ...changes('redis', REDIS_WRITES), 'sendCommand call': whenIs('0', /^</, change('any Redis command')) },
  ),
  client('@keyv/*', { name: 'database', address: 'uri|0' }),
  database(
    '@elastic/elasticsearch @opensearch-project/opensearch',
    'elasticsearch',
    'Client',
    changes('elasticsearch', 'index bulk reindex'),
  ),
  client('meilisearch', { name: 'meilisearch', address: 'host' }),
  client('typesense', { name: 'typesense', address: 'nodes.0.host' }),
  client('@influxdata/influxdb-client', { name: 'influxdb', address: 'url' }),
  database('couchbase', 'couchbase', 'connect', { query: QUERY }),
  database('arangojs', 'arangodb', 'Database'),
  client('pocketbase', { name: 'pocketbase', address: '0' }),
  client('@supabase/supabase-js @supabase/ssr', { name: 'supabase', address: '0', credential: 'the supabase key' }),
  client('convex/browser', { name: 'convex', address: '0' }, changes('convex', 'mutation')),
  client('@pinecone-database/pinecone', keyed('pinecone', 'api.pinecone.io', 'PINECONE_API_KEY')),
  client('@qdrant/js-client-rest @qdrant/qdrant-js', { name: 'qdrant', address: 'url|host' }),
  client('chromadb', { name: 'chroma', address: 'path|host' }, changes('chroma', 'add')),
  client(
    'weaviate-client weaviate-ts-client',
    { name: 'weaviate', address: 'host|httpHost' },
    changes('weaviate', 'creator updater deleter objectsBatcher'),
  ),
  client('@zilliz/milvus2-sdk-node', { name: 'milvus', address: 'address' }),
  client('kafkajs @confluentinc/kafka-javascript', { name: 'kafka', address: 'brokers' }),
  client('amqplib', { name: 'rabbitmq', address: '0' }, { 'createChannel createConfirmChannel': inert }),
  client('mqtt', { name: 'mqtt', address: 'host|0' }, { 'subscribe subscribeAsync unsubscribe': inert }),
  client('nats @nats-io/transport-node', { name: 'nats', address: 'servers' }, { 'subscribe unsubscribe': inert }),
  client('bullmq bull', { name: 'redis', address: 'connection.host|redis.host' }, changes('queue', 'add')),
];

const LOCAL: readonly Library[] = [
  row(
    'better-sqlite3 sqlite bun:sqlite sqlite3 libsql duckdb duckdb-async @duckdb/node-api @electric-sql/pglite',
    {
      '() Database DatabaseSync open create PGlite': [load('filename|0'), bind('filename|0')],
      'exec prepare run all get each query runAndReadAll': sql('0'),
      // A prepared statement takes values, not SQL, and so does a transaction.
      'prepare.run prepare.all prepare.get prepare.each query.run query.all query.get transaction.()': inert,
      backup: write('1|0'),
      loadExtension: evaluate('=native code'),
    },
    "('/srv/a.db').exec('DROP TABLE t')",
    'write /srv/a.db',
  ),
  row('level classic-level lmdb', { 'Level ClassicLevel open': write('path|0') }, ".Level('/srv/db')", 'write /srv/db'),
  row(
    'lowdb',
    { 'JSONFile JSONFileSync JSONFilePreset JSONFileSyncPreset TextFile': [load('0'), write('0')] },
    ".JSONFilePreset('/srv/a.json', {})",
    'write /srv/a.json',
  ),
  row(
    'nedb @seald-io/nedb keyv-file',
    { '() KeyvFile': write('filename') },
    "({ filename: '/srv/a.db' })",
    'write /srv/a.db',
  ),
  row(
    '@lancedb/lancedb vectordb',
    {
      connect: [load('0'), bind('0'), whenIs('0', /^(?:db|s3|gs|az):/, connect('=<lancedb>'))],
      'createTable createEmptyTable dropTable add update delete mergeInsert': write('self'),
    },
    ".connect('/srv/db').createTable('t')",
    'write /srv/db',
  ),
  row(
    'hnswlib-node faiss-node',
    { 'writeIndex writeIndexSync write': write('0'), 'readIndex readIndexSync read': load('0') },
    ".HierarchicalNSW().writeIndex('/srv/a')",
    'write /srv/a',
  ),
];

export const NPM_DATABASES: readonly Library[] = [...SQL_SERVERS, ...MAPPERS, ...STORES, ...LOCAL];
