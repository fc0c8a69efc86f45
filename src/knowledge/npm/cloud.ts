// Clouds with their credential chains, clusters, containers, remote machines and git.
import {
  bind,
  change,
  configure,
  connect,
  container,
  credential,
  credentialStore,
  download,
  evaluate,
  fact,
  inert,
  load,
  request,
  shell,
  spawn,
  sql,
  tunnel,
  unless,
  when,
  write,
} from '../effects.js';
import type { Library, Service } from '../types.js';
import { browserLogin, changes, client, keyed, LISTEN, reach, row } from './builders.js';

const AWS: Service = { name: 'aws', host: 'amazonaws.com' };
const AWS_PROFILE = credentialStore('~/.aws');
const AWS_ACTIONS = `RunInstances StartInstances StopInstances RunTask StopTask StartExecution StopExecution StartBuild Invoke
  CopyObject TagResource UntagResource ChangeResourceRecordSets AuthorizeSecurityGroupIngress`;
const GCLOUD = '~/.config/gcloud';
/** A key file is left out: its path is mostly optional, and without it the client takes the user's gcloud login. */
const GOOGLE_KEY = 'credentials|authClient|auth|apiKey';
const GOOGLE_AUTH = {
  'GoogleAuth auth.getClient getApplicationDefault': [
    load('keyFile|keyFilename'),
    credential('the google login', 'google'),
    unless(`${GOOGLE_KEY}|keyFile`, credentialStore(GCLOUD)),
  ],
  'OAuth2 OAuth2Client JWT': [load('keyFile'), credential('the google login', 'google')],
};

const CLOUDS: readonly Library[] = [
  client(
    '@aws-sdk/client-*',
    { ...AWS, store: '~/.aws', explicit: 'credentials|client' },
    {
      send: inert,
      ...changes('aws', AWS_ACTIONS.replace(/\w+/g, '$&Command')),
      'ExecuteStatementCommand StartQueryExecutionCommand': sql('sql|Sql|Statement|QueryString'),
    },
  ),
  // These wrap a client, which has the credentials.
  client('@aws-sdk/lib-*', AWS, { send: inert }),
  row(
    '@aws-sdk/credential-provider*',
    {
      'fromIni fromSSO fromProcess fromNodeProviderChain defaultProvider': AWS_PROFILE,
      fromTemporaryCredentials: unless('masterCredentials', AWS_PROFILE),
      fromEnv: credential('AWS_SECRET_ACCESS_KEY', 'aws'),
    },
    '.fromIni()',
    'credential-store ~/.aws',
  ),
  row(
    '@smithy/shared-ini-file-loader @aws-sdk/shared-ini-file-loader',
    { 'loadSharedConfigFiles parseKnownFiles loadSsoSessionData': AWS_PROFILE },
    '.loadSharedConfigFiles()',
    'credential-store ~/.aws',
  ),
  client('aws-sdk', { ...AWS, store: '~/.aws', explicit: 'credentials|accessKeyId' }, { 'config.update': inert }),
  client(
    'minio',
    { name: 's3', address: 'endPoint' },
    { fGetObject: write('2'), fPutObject: [load('2'), change('s3 fPutObject')] },
  ),
  client(
    'googleapis @googleapis/* google-auth-library google-spreadsheet',
    { name: 'google', host: 'googleapis.com' },
    {
      ...GOOGLE_AUTH,
      ...changes('google', 'values.append values.clear files.copy quickAdd'),
      request: request('url', 'method', 'data'),
      'revokeToken revokeCredentials': inert,
    },
  ),
  client(
    '@google-cloud/* @google-analytics/* @google-apps/*',
    { name: 'google', host: 'googleapis.com', store: GCLOUD, explicit: GOOGLE_KEY },
    {
      'query createQueryJob': sql('query|sql|0'),
      download: write('destination'),
      upload: [load('0'), change('google upload')],
      ...changes('google', 'doc.set collection.add createWriteStream'),
    },
  ),
  row(
    'firebase-admin',
    {
      initializeApp: [reach('=googleapis.com', 'firebase'), unless('credential', credentialStore(GCLOUD))],
      applicationDefault: credentialStore(GCLOUD),
      cert: [load('0'), credential('the firebase key', 'firebase')],
      ...changes(
        'firebase',
        'set add update delete remove save send createUser updateUser deleteUser setCustomUserClaims',
      ),
    },
    '.initializeApp()',
    `credential-store ${GCLOUD}`,
  ),
  client('firebase', { name: 'firebase', host: 'googleapis.com' }, changes('firebase', 'setDoc updateDoc set update')),
  row(
    '@azure/identity',
    {
      'DefaultAzureCredential AzureCliCredential AzureDeveloperCliCredential AzurePowerShellCredential VisualStudioCodeCredential':
        credentialStore('~/.azure'),
      InteractiveBrowserCredential: [browserLogin('localhost'), credential('the azure login', 'azure')],
      'ClientSecretCredential ClientCertificateCredential EnvironmentCredential DeviceCodeCredential ManagedIdentityCredential':
        credential('the azure login', 'azure'),
      getToken: reach('=login.microsoftonline.com', 'azure'),
    },
    '.DefaultAzureCredential()',
    'credential-store ~/.azure',
  ),
  row(
    '@azure/msal-node',
    {
      'PublicClientApplication ConfidentialClientApplication': [
        reach('=login.microsoftonline.com', 'microsoft'),
        fact('credential', '=the access token'),
      ],
      acquireTokenInteractive: browserLogin('127.0.0.1'),
    },
    '.PublicClientApplication({}).acquireTokenInteractive({})',
    'listen 127.0.0.1:<port>',
  ),
  client(
    '@azure/* @azure-rest/*',
    { name: 'azure', host: 'azure.com' },
    { downloadToFile: write('0'), uploadFile: [load('0'), change('azure uploadFile')] },
  ),
  client('cloudflare', keyed('cloudflare', 'api.cloudflare.com')),
  client('@vercel/sdk @vercel/blob', keyed('vercel', 'vercel.com'), changes('vercel', 'put del')),
  client('netlify @netlify/api @netlify/blobs', keyed('netlify', 'api.netlify.com')),
  client('heroku-client', keyed('heroku', 'api.heroku.com')),
  client('@neondatabase/api-client', keyed('neon', 'console.neon.tech')),
  client('@alicloud/* ali-oss', { name: 'alibaba', host: 'aliyuncs.com' }),
  client('tencentcloud-sdk-nodejs* cos-nodejs-sdk-v5', { name: 'tencent', host: 'tencentcloudapi.com' }),
  client('e2b @e2b/code-interpreter', keyed('e2b', 'api.e2b.dev', 'E2B_API_KEY'), {
    'runCode commands.run': evaluate('0'),
  }),
  client('@daytonaio/sdk', keyed('daytona', 'app.daytona.io', 'DAYTONA_API_KEY'), {
    'codeRun executeCommand': evaluate('0'),
  }),
];

const KUBECONFIG = credentialStore('~/.kube/config');
const CLUSTER_KINDS = `Namespace ClusterRole ClusterRoleBinding ClusterCustomObject CustomResourceDefinition Node PersistentVolume
  ${'Pod Deployment DeploymentScale StatefulSet DaemonSet Service ConfigMap Secret Job CronJob Ingress Role RoleBinding CustomObject'.replace(/\w+/g, 'Namespaced$&')}`;
const CLUSTER_WRITES = CLUSTER_KINDS.replace(/\w+/g, 'create$& patch$& replace$& delete$&');
const DOCKER = fact('docker', '=the Docker socket');
const SSH_LOGIN = [
  connect('host'),
  load('privateKeyPath'),
  when('agent', credentialStore('the SSH agent')),
  when('password|privateKey', fact('credential', '=the password')),
];

const MACHINES: readonly Library[] = [
  client(
    '@kubernetes/client-node kubernetes-client',
    { name: 'kubernetes' },
    {
      makeApiClient: connect('=<kubernetes>'),
      loadFromDefault: KUBECONFIG,
      loadFromFile: [KUBECONFIG, load('0')],
      loadFromCluster: credential('the service account token', 'kubernetes'),
      [CLUSTER_WRITES]: [change('cluster resources'), configure('cluster resources')],
      'Exec.exec': evaluate('=a command in a pod'),
      'addCluster addUser applyToRequest': inert,
    },
  ),
  row(
    'dockerode node-docker-api docker-modem',
    {
      '() Docker': [DOCKER, connect('host')],
      'createContainer run': [
        container('HostConfig.Binds', 'ports'),
        when('HostConfig.Privileged', fact('escalate', '=a privileged container')),
      ],
      pull: download('=registry-1.docker.io'),
      ...changes('docker', 'remove pruneContainers pruneImages pruneVolumes'),
    },
    "().createContainer({ HostConfig: { Binds: ['/:/host'] } })",
    'docker the Docker socket',
    'mount /',
  ),
  row('docker-compose testcontainers @testcontainers/*', { '*': DOCKER }, '.upAll()', 'docker the Docker socket'),
  row(
    'ssh2 node-ssh ssh2-sftp-client',
    {
      connect: SSH_LOGIN,
      'exec execCommand': shell('0'),
      'shell requestShell': fact('shell', '=a remote shell'),
      'fastGet get': write('1'),
      'getFile getDirectory': write('0'),
      'fastPut put putFile putDirectory uploadDir': [load('0'), change('files on the SSH host')],
      'writeFile unlink delete rmdir mkdir rename': change('files on the SSH host'),
      'forwardIn forwardOut': tunnel('ssh'),
      listen: LISTEN,
    },
    ".Client().connect({ host: 'a.example' }).exec('sudo id')",
    'connect a.example',
    'escalate sudo',
  ),
  row('tunnel-ssh', { '() createTunnel': tunnel('ssh') }, '.createTunnel({})', 'tunnel ssh'),
  row(
    'basic-ftp',
    {
      access: SSH_LOGIN,
      'downloadTo downloadToDir': write('0'),
      'uploadFrom uploadFromDir': [load('0'), change('files on the FTP host')],
      ...changes('ftp', 'remove removeDir rename'),
    },
    ".Client().access({ host: 'a.example' })",
    'connect a.example',
  ),
  client('webdav', { name: 'webdav', address: '0' }),
  client('ldapjs ldapts', { name: 'ldap', address: 'url' }),
];

const GIT = fact('spawn', '=git', 'everyday');
const REMOTE = connect('=<git remote>');

const REPOSITORIES: readonly Library[] = [
  row(
    'simple-git',
    {
      '() simpleGit gitP': [GIT, bind('baseDir|0|=.')],
      cwd: bind('0'),
      'clone mirror': [download('0'), write('1|=.')],
      'fetch pull': [REMOTE, write('self')],
      listRemote: REMOTE,
      'push pushTags': [REMOTE, change('git push')],
      'add commit checkout checkoutBranch checkoutLocalBranch merge rebase reset revert stash init clean rm mv addTag applyPatch deleteLocalBranch':
        write('self'),
      'addConfig addRemote removeRemote': configure('git config'),
      raw: spawn(['=git', '*']),
    },
    '.simpleGit().push()',
    'change git push',
  ),
  row(
    'isomorphic-git',
    {
      'clone fetch pull': [download('url|=<git remote>'), write('dir')],
      push: [connect('url|=<git remote>'), change('git push')],
      'init add remove commit checkout merge branch tag': write('dir'),
      'setConfig addRemote': configure('git config'),
    },
    ".clone({ url: 'https://a.example/a.git', dir: '/srv/a' })",
    'connect a.example',
    'write /srv/a',
  ),
  row('degit tiged', { '()': download('=github.com'), clone: write('0') }, "('a/b').clone('/srv/a')", 'write /srv/a'),
  row(
    'giget',
    { downloadTemplate: [download('=github.com'), write('dir|=.')] },
    ".downloadTemplate('gh:a/b')",
    'connect github.com',
  ),
];

export const NPM_CLOUD: readonly Library[] = [...CLOUDS, ...MACHINES, ...REPOSITORIES];
