import { sql } from '../effects.js';
import type { Library } from '../types.js';

export const NPM_SERVICES: readonly Library[] = [
  {
    modules: 'pg',
    service: { name: 'postgres', address: 'connectionString|host', credential: 'the database login' },
    calls: { query: sql('text|0') },
    example: ["new (require('pg').Pool)().query('DELETE FROM t')", 'change DELETE statement'],
  },
  {
    modules: '@aws-sdk/*',
    service: { name: 'aws', host: 'amazonaws.com', address: 'endpoint', store: '~/.aws', explicit: 'credentials' },
    calls: { send: [] },
    example: ["new (require('@aws-sdk/client-s3').S3Client)({})", 'credential-store ~/.aws'],
  },
  {
    modules: 'openai',
    service: {
      name: 'openai',
      host: 'api.openai.com',
      address: 'baseURL',
      credential: 'OPENAI_API_KEY',
      explicit: 'apiKey',
      readOnly: true,
    },
    example: [
      "new (require('openai'))().chat.completions.create({})",
      'connect api.openai.com',
      'credential OPENAI_API_KEY',
    ],
  },
];
