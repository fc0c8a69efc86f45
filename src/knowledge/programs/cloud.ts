import {
  autostart,
  change,
  configure,
  evaluate,
  fact,
  inert,
  install,
  listen,
  load,
  returns,
  sql,
  tunnel,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Effects, Program, Service } from '../types.js';
import {
  changing,
  client,
  configuring,
  editsProject,
  escalate,
  installsDependencies,
  listensAt,
  servesLocally,
  suite,
  type Subcommands,
} from './builders.js';

const VERBS =
  'create|delete|update|set|add|remove|deploy|start|stop|restart|resize|scale|enable|disable|import|upload|submit|patch|purge|up|assign|add-iam-policy-binding';
const SETTINGS = 'config|appsettings|secret|secrets|policy|assignment|rule|firewall-rules|roles|dns';
const CHANGES_SETTING = 'create|delete|update|set|add';
const IN_BUCKET = /^(?:s3|gs|az|https):\/\//;
const kubeconfig = write('=~/.kube/config');
const remoteCommand = evaluate('=a command on a cloud machine');

/** For a tool that names its resource in up to three words before the verb. */
function byLastVerb(program: string): Subcommands {
  const configures = [change(`settings, with ${program}`), configure(`settings, with ${program}`)];
  return {
    ...Object.fromEntries(['', '_ ', '_ _ '].map((group) => [`${group}${SETTINGS} ${CHANGES_SETTING}`, configures])),
    ...changing(program, `_ ${VERBS}`),
    ...changing(program, `_ _ ${VERBS}`),
    ...changing(program, `_ _ _ ${VERBS}`),
  };
}

/** A copy to or from a bucket. */
const transfers: Effects = [load('..-1'), write('-1'), whenIs('-1', IN_BUCKET, change('objects in a bucket'))];

const AWS: Service = { name: 'aws', host: 'amazonaws.com', address: '--endpoint-url', store: '~/.aws' };
const GOOGLE: Service = { name: 'gcloud', host: 'googleapis.com', store: '~/.config/gcloud' };
const AZURE: Service = { name: 'azure', host: 'management.azure.com', store: '~/.azure' };
/** Whichever cloud the project's files name. */
const ANY_CLOUD: Service = { name: 'cloud', store: "the user's cloud profile" };

/** Cloud and infrastructure tools, which work on the user's own profile. */
export const CLOUD_PROGRAMS: readonly Program[] = [
  client('aws', AWS, ['aws --region a ec2 run-instances', 'change resources, with aws', 'credential-store ~/.aws'], {
    valued: '--region --profile --output --query --exclude --include --acl --content-type --storage-class',
    effects: whenIs(
      '1',
      /^(?:run|start|stop|register|deregister|associate|disassociate|authorize|tag|untag|reset|restore|copy|allocate|release|change)-(?!query|session|live-tail)/,
      change('resources, with aws'),
    ),
    subcommands: {
      's3 cp|sync|mv': transfers,
      ...changing('aws', 's3 mb|rb'),
      ...changing('aws', 'lambda invoke'),
      configure: write('=~/.aws/config'),
      'configure list|get|list-profiles|export-credentials': returns('content'),
      'iam create-user|create-access-key|create-login-profile': [
        change('aws iam'),
        autostart('a new cloud user or key'),
      ],
      'eks update-kubeconfig': kubeconfig,
      'ssm start-session': [remoteCommand, whenIs('--document-name', /PortForwarding/, tunnel('aws ssm'))],
      'ssm|ecs send-command|execute-command': remoteCommand,
    },
  }),
  client('sam cdk aws-cdk eksctl amplify eb serverless sls sst s5cmd', AWS, ['cdk deploy', 'change cdk deploy'], {
    valued: '--region --profile --stage',
    local: {
      'init|build|synth|package': editsProject,
      validate: inert,
      local: fact('docker', '=docker'),
      'local start-api|start-lambda': [fact('docker', '=docker'), servesLocally()],
      offline: servesLocally(),
    },
    subcommands: { 'cp|mv': transfers, 'bootstrap|sync|push': change('a cloud stack') },
  }),
  client('gcloud', GOOGLE, ['gcloud compute instances create a', 'change gcloud … create'], {
    valued: '--project --region --zone --format --filter --account',
    subcommands: {
      'config set|unset': configure('gcloud config'),
      'components install|update': install('*', 'global'),
      'storage cp|rsync|mv': transfers,
      'compute ssh|scp': remoteCommand,
      'compute start-iap-tunnel': tunnel('gcloud'),
      'container clusters get-credentials': kubeconfig,
      'iam service-accounts keys create': [change('gcloud iam'), autostart('a new cloud user or key')],
      ...byLastVerb('gcloud'),
    },
  }),
  client('gsutil', GOOGLE, ['gsutil cp a gs://b/', 'change objects in a bucket'], {
    subcommands: { 'cp|rsync|mv': transfers, ...changing('gsutil', 'mb|rb') },
  }),
  client('bq', GOOGLE, ['bq query "DROP TABLE a"', 'change DROP statement'], {
    subcommands: { query: sql('0|stdin'), ...changing('bq', 'mk|load|cp') },
  }),
  client('az', AZURE, ['az network vnet subnet create', 'change az … create', 'credential-store ~/.azure'], {
    valued: '-g --resource-group -n --name -o --output --query --subscription -l --location',
    subcommands: {
      'account|config set': configure('az config'),
      'extension add|update': install('-n|--name', 'global'),
      'bicep install|upgrade': install('=bicep', 'global'),
      'bicep build|lint|version|decompile': inert,
      'aks get-credentials': kubeconfig,
      'ad sp create-for-rbac': [change('az ad'), autostart('a new cloud user or key')],
      'vm run-command invoke': remoteCommand,
      rest: whenIs('-m|--method', /^(?:put|patch|delete)$/i, change('az rest')),
      ...byLastVerb('az'),
    },
  }),
  client('azd azcopy', AZURE, ['azd up', 'change azd up'], {
    local: { 'init|package': editsProject, env: inert },
    subcommands: {
      ...changing('azd', 'up|down|provision'),
      'copy|sync': transfers,
      'config set': configure('azd config'),
    },
  }),
  client('func', AZURE, ['func start', 'listen 0.0.0.0:7071'], {
    local: { 'init|new': editsProject, 'start|host': listen('=0.0.0.0', '-p|--port|=7071') },
  }),
  client(
    'doctl hcloud linode-cli oci ibmcloud aliyun scw vultr-cli openstack',
    ANY_CLOUD,
    ['doctl compute droplet delete a', 'change cloud resource … delete'],
    { subcommands: byLastVerb('cloud resource') },
  ),
  client('terraform tofu terragrunt', ANY_CLOUD, ['terraform apply', 'change terraform apply'], {
    local: { 'init|get': installsDependencies, 'validate|graph|providers|fmt': inert },
    subcommands: {
      ...configuring('terraform', 'apply|destroy'),
      ...changing('terraform', 'import|taint|force-unlock'),
      ...changing('terraform', 'state rm|mv|push'),
    },
    effects: whenIs('0', /^fmt$/, unless('-check', editsProject)),
  }),
  client('pulumi', ANY_CLOUD, ['pulumi up', 'configure pulumi up'], {
    local: { new: editsProject, install: installsDependencies },
    subcommands: configuring('pulumi', 'up|destroy'),
  }),
  client('packer', ANY_CLOUD, ['packer build a', 'change packer build'], {
    local: { init: installsDependencies, 'validate|inspect': inert, fmt: editsProject },
    subcommands: changing('packer', 'build'),
  }),
  client(
    'rclone',
    { name: 'rclone', store: '~/.config/rclone' },
    ['rclone sync a b:c', 'change files on a remote, with rclone'],
    {
      subcommands: {
        'copy|copyto|sync|move': [
          whenIs('1', /:/, load('0'), change('files on a remote, with rclone')),
          whenIs('1', /^[^:]+$/, write('1')),
        ],
        serve: listensAt('--addr', 'localhost'),
      },
    },
  ),
  client(
    'ansible ansible-playbook',
    { name: 'ansible', store: '~/.ssh', readOnly: true },
    ['ansible-playbook -b a.yml', 'escalate sudo on the other host'],
    {
      valued: '-i -e -l -m -a -t -u',
      effects: [
        when('-b|--become', escalate('sudo on the other host')),
        unless(
          '-C|--check|--syntax-check|--list-hosts',
          whenIs('-m|=playbook', /^(?!ping$|setup$)/, change('other hosts, with ansible')),
        ),
      ],
    },
  ),
  suite(
    'ansible-galaxy',
    { install: install('*', 'global'), '_ install': install('*', 'global') },
    ['ansible-galaxy collection install a.b', 'install a.b'],
    '-r',
  ),
];
