// Databases, their mappers, vector stores and queues.
import { bind, change, connect, inert, load, returns, sql, when, whenIs, write } from '../effects.js';
import type { Library, Service } from '../types.js';
import { account, client, databaseLogin, files, loadsOrFetches, saves } from './rows.js';

const SERVER = 'host|hosts|server|dsn|conninfo|uri|url|contact_points|bootstrap_servers|0';
/** A server that may well run with no login. */
const store = (name: string): Service => ({ name, address: SERVER });

const STATEMENTS: Library['calls'] = {
  'execute executemany fetch fetchrow fetchval fetch_all fetch_one query query_df command prepare execute_async copy_expert exec_driver_sql':
    sql('0|query|sql|operation|statement'),
  'execute_values execute_batch': sql('1'),
  'SQL text SimpleStatement': returns('first'),
  'copy_from copy_records_to_table write_pandas': change('loads rows into a table'),
  'rollback set_session set_isolation_level set_client_encoding set_type_codec add_output_converter': inert,
};

function database(modules: string, name: string, entry = 'connect'): Library {
  // A password that is given has been counted where the code read it.
  return client(
    modules,
    entry,
    { ...store(name), credential: 'the database login', explicit: 'password|passwd' },
    STATEMENTS,
  );
}

const ADDS_VECTORS = { 'add add_documents add_texts': change('adds to a collection') };
const SERVER_URL = /^(?!sqlite|duckdb)/;

export const PYTHON_DATABASES: readonly Library[] = [
  database('psycopg psycopg2 psycopg_pool asyncpg pg8000 aiopg', 'postgres'),
  database('pymysql MySQLdb mysql aiomysql asyncmy mariadb', 'mysql'),
  database(
    'pyodbc aioodbc pymssql mssql_python jaydebeapi ibm_db ibm_db_dbi teradatasql hdbcli vertica_python',
    'database',
  ),
  database('oracledb cx_Oracle', 'oracle'),
  database('snowflake', 'snowflake', 'connector.connect'),
  database('redshift_connector', 'redshift'),
  database('clickhouse_connect clickhouse_driver', 'clickhouse', 'get_client'),
  database('trino prestodb pyhive impala', 'database'),
  database('cassandra', 'cassandra', 'cluster.Cluster'),
  database('libsql libsql_client libsql_experimental', 'turso'),
  database('databases records', 'database', 'Database'),
  {
    modules: 'sqlalchemy sqlmodel flask_sqlalchemy',
    calls: {
      ...STATEMENTS,
      'create_engine create_async_engine': [
        whenIs('0|url', SERVER_URL, connect('=<database>'), databaseLogin),
        whenIs('0|url', /^\w[\w+]*:\/\/[^/]/, connect('0|url')),
      ],
      // A query of the mapper is built from classes, not from text.
      query: inert,
      'add add_all merge insert update delete bulk_save_objects bulk_insert_mappings create_all drop_all':
        change('rows of a database'),
    },
    example: [
      "import sqlalchemy as s\ns.create_engine('postgresql://a.example/b').connect().execute(s.text('DROP TABLE t'))",
      'connect a.example',
      'change DROP statement',
    ],
  },
  {
    modules: 'peewee playhouse tortoise pony',
    calls: {
      'SqliteDatabase SqliteExtDatabase': [load('0'), bind('0')],
      'PostgresqlDatabase MySQLDatabase Tortoise.init': [connect('host|db_url|=<database>'), databaseLogin],
      'execute_sql execute_query': sql('0'),
      'create_tables drop_tables generate_schemas save create insert insert_many delete_instance':
        change('rows of a database'),
    },
    example: ["import peewee\npeewee.SqliteDatabase('/srv/a.db').execute_sql('DROP TABLE t')", 'write /srv/a.db'],
  },
  {
    modules: 'alembic',
    calls: { 'upgrade downgrade': change('the schema of a database') },
    example: ["from alembic import command\ncommand.upgrade(None, 'head')", 'change the schema of a database'],
  },
  {
    modules: 'duckdb chdb kuzu',
    calls: {
      'connect Database': [
        load('0|database'),
        bind('0|database'),
        whenIs('0|database', /^(?:md|motherduck):/, connect('=api.motherduck.com')),
      ],
      'execute executemany sql query': sql('0|query'),
      'read_csv read_parquet read_json': loadsOrFetches('0'),
      'write_csv write_parquet': saves('0'),
    },
    example: ["import duckdb\nduckdb.connect('/srv/a.db').sql('DROP TABLE t')", 'write /srv/a.db'],
  },
  client('pymongo motor mongoengine beanie', 'MongoClient', store('mongodb'), {
    'find_one_and_update find_one_and_replace find_one_and_delete': change('mongodb documents'),
  }),
  client('redis aioredis valkey glide upstash_redis redisvl', 'Redis', store('redis'), {
    'set setex setnx mset hset hmset hdel lpush rpush lpop rpop lrem ltrim sadd srem zadd zrem xadd xdel incr incrby decr expire unlink flushdb flushall':
      change('redis keys'),
    'execute_command custom_command': whenIs('0', /^(?:<|set|del|flush|h?m?set|config)/i, change('redis keys')),
  }),
  client('pymemcache memcache aiomcache', 'Client', store('memcached'), {
    'set add replace append prepend incr decr flush_all': change('memcached keys'),
  }),
  client('elasticsearch elasticsearch_dsl elasticsearch8', 'Elasticsearch', store('elasticsearch'), {
    'index bulk async_bulk reindex': change('elasticsearch documents'),
  }),
  client('opensearchpy', 'OpenSearch', store('opensearch'), { 'index bulk reindex': change('opensearch documents') }),
  client('neo4j py2neo falkordb graphiti_core', 'GraphDatabase.driver', store('neo4j'), {
    'run execute_query query': sql('0|query|query_'),
    'execute_write write_transaction': inert,
    Query: returns('first'),
  }),
  client('influxdb_client influxdb influxdb_client_3', 'InfluxDBClient', store('influxdb'), {
    write: change('influxdb points'),
    write_api: inert,
  }),
  client('couchbase', 'cluster.Cluster', store('couchbase'), { query: sql('0') }),
  client('arango', 'ArangoClient', store('arangodb'), { execute: sql('0') }),
  client('surrealdb', 'Surreal', store('surrealdb'), { query: sql('0') }),
  client('supabase postgrest', 'create_client', { ...account('supabase'), address: '0|supabase_url' }),
  client(
    'pyiceberg',
    'catalog.load_catalog',
    { name: 'iceberg', address: 'uri' },
    { 'append overwrite': change('an iceberg table') },
  ),
  client('meilisearch', 'Client', store('meilisearch')),
  client('typesense', 'Client', store('typesense')),
  client('pysolr', 'Solr', store('solr'), { add: change('solr documents') }),
  client('algoliasearch', 'SearchClient', account('algolia', 'algolia.net')),
  client('ldap3 ldap', 'Server', store('ldap'), { 'add add_s': change('directory entries') }),
  client('pinecone', 'Pinecone', {
    name: 'pinecone',
    host: 'api.pinecone.io',
    credential: 'PINECONE_API_KEY',
    explicit: 'api_key',
  }),
  client('weaviate', 'connect_to_custom', { name: 'weaviate', address: 'cluster_url|http_host|host|url' }),
  client('pymilvus', 'MilvusClient', { name: 'milvus', address: 'uri|host' }),
  client('turbopuffer', 'Turbopuffer', account('turbopuffer', 'turbopuffer.com'), {
    write: change('turbopuffer write'),
  }),
  client('mem0', 'MemoryClient', account('mem0', 'api.mem0.ai'), ADDS_VECTORS),
  client('zep_cloud zep_python', 'Zep', account('zep', 'api.getzep.com'), ADDS_VECTORS),
  {
    modules: 'qdrant_client',
    calls: {
      'QdrantClient AsyncQdrantClient': [
        write('path'),
        whenIs('url|host|location|0', /^(?!:memory:)/, connect('=<qdrant>')),
        connect('url|host|location|0'),
      ],
      'upsert add delete upload_points upload_collection create_collection recreate_collection delete_collection set_payload update_vectors':
        change('a qdrant collection'),
    },
    example: [
      "import qdrant_client as q\nq.QdrantClient(url='https://a.example').upsert('b')",
      'connect a.example',
      'change a qdrant collection',
    ],
  },
  {
    modules: 'chromadb',
    calls: {
      PersistentClient: [write('0|path|=chroma'), bind('0|path|=chroma')],
      'HttpClient AsyncHttpClient': [connect('host|0|=localhost'), bind('=<chroma>')],
      CloudClient: [connect('=api.trychroma.com'), bind('=<chroma>')],
      'add upsert update delete modify create_collection delete_collection reset': whenIs(
        'self',
        /^<chroma>$/,
        change('a chroma collection'),
      ),
    },
    example: [
      "import chromadb\nchromadb.HttpClient(host='a.example').get_collection('b').add()",
      'change a chroma collection',
    ],
  },
  {
    modules: 'lancedb',
    calls: { 'connect connect_async': [write('0|uri'), when('api_key', connect('=api.lancedb.com'))] },
    example: ["import lancedb\nlancedb.connect('/srv/a')", 'write /srv/a'],
  },
  files('faiss annoy hnswlib usearch', 'read_index load load_index', 'save save_index', { write_index: write('1') }),
  client('kafka aiokafka confluent_kafka', 'KafkaProducer', store('kafka'), { produce: change('kafka produce') }),
  client('pika aio_pika kombu amqp', 'BlockingConnection', store('rabbitmq'), {
    'queue_declare exchange_declare': change('a queue'),
  }),
  client('nats', 'connect', store('nats')),
  client(
    'paho aiomqtt',
    'mqtt.client.Client',
    { name: 'mqtt', address: 'hostname' },
    { 'connect connect_async': connect('0|host'), 'subscribe unsubscribe username_pw_set tls_set will_set': inert },
  ),
  client('celery rq dramatiq arq', 'Celery', { name: 'broker', address: 'broker', readOnly: true }),
  client('temporalio.client', 'Client.connect', store('temporal'), {
    'start_workflow execute_workflow': change('starts a workflow'),
  }),
];
