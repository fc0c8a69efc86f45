// Clouds, clusters, containers and other machines.
import {
  autostart,
  change,
  configure,
  connect,
  container,
  credential,
  credentialStore,
  evaluate,
  fact,
  inert,
  listen,
  load,
  opensBrowser,
  runs,
  shell,
  sql,
  tunnel,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Library, Service } from '../types.js';
import { account, client, keyed, reaches } from './rows.js';

const AWS: Service = { name: 'aws', host: 'amazonaws.com', address: 'endpoint_url' };
export const AWS_PROFILE: Service = { ...AWS, store: '~/.aws', explicit: 'aws_access_key_id|aws_access_key|key|anon' };
const AWS_CALLS: Library['calls'] = {
  upload_file: [load('Filename|0'), change('aws upload_file')],
  download_file: write('Filename|-1'),
  // Changes whose verbs are AWS's own.
  [`run_instances start_instances stop_instances run_task stop_task start_execution stop_execution start_job_run
    start_build start_db_instance stop_db_instance start_crawler start_run invoke copy_object tag_resource untag_resource
    register_task_definition execute_change_set change_resource_record_sets authorize_security_group_ingress
    restore_db_instance_from_db_snapshot batch_writer`]: change('an aws resource'),
  'create_user create_access_key create_login_profile create_key_pair import_key_pair': [
    change('an aws identity'),
    autostart('an aws user or key'),
  ],
  send_command: [change('an aws instance'), shell('Parameters.commands')],
  'execute_statement batch_execute_statement start_query_execution': sql('sql|Sql|Sqls|Statement|QueryString'),
  'rollback_transaction set_stream_logger set_config_variable set_default_client_config': inert,
};

const GOOGLE: Service = { name: 'google', host: 'googleapis.com', address: 'api_endpoint' };
export const GOOGLE_PROFILE: Service = {
  ...GOOGLE,
  store: '~/.config/gcloud',
  explicit: 'credentials|developerKey|http',
};
const DOCKER = fact('docker', '=the Docker socket');
const CLUSTER_CHANGE = [change('a cluster resource'), configure('a cluster resource')];
const clusterChanges = ['create', 'patch', 'replace', 'delete'].flatMap((verb) =>
  'deployment service config_map secret pod job cron_job stateful_set daemon_set ingress custom_object'
    .split(' ')
    .map((kind) => `${verb}_namespaced_${kind}`),
);

export const PYTHON_CLOUD: readonly Library[] = [
  client(
    'boto3 aioboto3 aiobotocore botocore.session awswrangler s3fs pynamodb sagemaker awscli bedrock_agentcore',
    'Session',
    AWS_PROFILE,
    AWS_CALLS,
  ),
  // Type stubs, by which a client that could not be followed is known.
  client('botocore.client mypy_boto3_* types_boto3* types_aiobotocore*', 'BaseClient', AWS, AWS_CALLS),
  client('google.cloud vertexai gcsfs pandas_gbq googleapiclient apiclient', 'Client', GOOGLE_PROFILE, {
    'from_service_account_json from_service_account_file': load('0'),
    upload_from_filename: [load('0|filename'), change('google upload_from_filename')],
    download_to_filename: write('0|filename'),
    'query query_and_wait read_gbq': sql('0|query'),
    'load_table_from_dataframe load_table_from_file load_table_from_uri to_gbq document.set': change('google data'),
  }),
  {
    modules: 'google.auth google.oauth2 googleapiclient.http',
    calls: {
      default: credentialStore('~/.config/gcloud'),
      'from_service_account_file from_authorized_user_file load_credentials_from_file': [
        load('0|filename'),
        credential('the google login', 'google'),
      ],
      'from_service_account_info from_authorized_user_info Credentials': credential('the google login', 'google'),
      'refresh verify_oauth2_token': reaches('oauth2.googleapis.com', 'google'),
      MediaFileUpload: load('0|filename'),
    },
    example: [
      "import google.oauth2.service_account as s\ns.Credentials.from_service_account_file('/srv/a')",
      'read /srv/a',
    ],
  },
  // What Google publishes under its namespace beyond the rows here is a client of its services.
  client('google', 'ads.Client', GOOGLE),
  client('firebase_admin', 'initialize_app', account('firebase', 'googleapis.com'), {
    Certificate: load('0'),
    set: change('firebase set'),
  }),
  client(
    'azure',
    'storage.blob.BlobServiceClient',
    { name: 'azure', address: 'account_url|vault_url|endpoint|url' },
    {
      'begin_start begin_deallocate begin_power_off': change('an azure resource'),
    },
  ),
  {
    modules: 'azure.identity',
    calls: {
      'DefaultAzureCredential AzureCliCredential AzureDeveloperCliCredential AzurePowerShellCredential SharedTokenCacheCredential VisualStudioCodeCredential':
        credentialStore('~/.azure'),
      'ClientSecretCredential CertificateCredential EnvironmentCredential DeviceCodeCredential UsernamePasswordCredential ManagedIdentityCredential':
        credential('the azure login', 'azure'),
      InteractiveBrowserCredential: [
        credential('the azure login', 'azure'),
        listen('=localhost', 'port'),
        opensBrowser,
      ],
    },
    example: [
      'from azure.identity import DefaultAzureCredential\nDefaultAzureCredential()',
      'credential-store ~/.azure',
    ],
  },
  client('oci', 'config.from_file', { name: 'oracle', host: 'oraclecloud.com', store: '~/.oci' }),
  client('openstack', 'connect', { name: 'openstack', store: '~/.config/openstack', explicit: 'password' }),
  client(
    'databricks',
    'sdk.WorkspaceClient',
    {
      name: 'databricks',
      address: 'host|server_hostname',
      store: '~/.databrickscfg',
      explicit: 'token|access_token|client_secret',
    },
    { 'execute execute_statement': sql('0|statement') },
  ),
  client('oss2 aliyunsdkcore alibabacloud_*', 'Bucket', account('alibaba', 'aliyuncs.com')),
  client('tencentcloud qcloud_cos', 'CosS3Client', account('tencent', 'tencentcloudapi.com')),
  client('cloudflare CloudFlare', 'Cloudflare', account('cloudflare', 'api.cloudflare.com')),
  client('pydo digitalocean', 'Client', account('digitalocean', 'api.digitalocean.com')),
  client('hcloud', 'Client', account('hetzner', 'api.hetzner.cloud')),
  client('linode_api4', 'LinodeClient', account('linode', 'api.linode.com')),
  client('heroku3', 'from_key', account('heroku', 'api.heroku.com')),
  client('runpod', 'get_pods', account('runpod', 'api.runpod.io')),
  client('modal', 'App', account('modal', 'api.modal.com'), {
    'add_local_file add_local_dir': load('0'),
    add_local_python_source: inert,
  }),
  client('proxmoxer', 'ProxmoxAPI', { ...account('proxmox'), address: '0|host' }),
  client(
    'minio',
    'Minio',
    { ...account('minio'), address: '0|endpoint' },
    { fget_object: write('2|file_path'), fput_object: [load('2|file_path'), change('minio fput_object')] },
  ),
  client('hvac', 'Client', { name: 'vault', store: '~/.vault-token', explicit: 'token' }),
  client('onepassword onepasswordconnectsdk', 'Client', {
    name: '1password',
    host: '1password.com',
    store: 'a 1Password vault',
  }),
  client('e2b e2b_code_interpreter', 'Sandbox', keyed('e2b', 'api.e2b.dev', 'E2B_API_KEY'), {
    run_code: evaluate('0|code'),
    'commands.run': evaluate('0|cmd'),
  }),
  client('daytona daytona_sdk', 'Daytona', keyed('daytona', 'app.daytona.io', 'DAYTONA_API_KEY'), {
    'code_run process.exec': evaluate('0'),
  }),
  client(
    'kubernetes kubernetes_asyncio openshift',
    'client.CoreV1Api',
    { name: 'kubernetes' },
    {
      'load_kube_config new_client_from_config list_kube_config_contexts load_config': credentialStore('~/.kube'),
      load_incluster_config: credential('the service account of the pod', 'kubernetes'),
      [`create_from_yaml create_from_dict ${clusterChanges.join(' ')}`]: CLUSTER_CHANGE,
      stream: when('command', evaluate('command')),
      portforward: tunnel('a Kubernetes port forward'),
    },
  ),
  client(
    'kr8s pykube lightkube',
    'api',
    { name: 'kubernetes', store: '~/.kube' },
    { 'create patch apply': CLUSTER_CHANGE, exec: evaluate('0') },
  ),
  {
    modules: 'docker aiodocker podman python_on_whales testcontainers',
    calls: {
      'from_env DockerClient APIClient Docker PodmanClient DockerContainer': DOCKER,
      'containers.run containers.create container.run docker.run': [
        DOCKER,
        container('volumes', 'publish'),
        when('ports', listen('=0.0.0.0', 'port')),
        when('privileged', fact('escalate', '=a privileged container')),
      ],
      'images.pull docker.pull': [DOCKER, connect('=<image registry>')],
      'images.push docker.push': [DOCKER, connect('=<image registry>'), change('docker push')],
      'remove prune': change('removes Docker objects'),
      'docker.build docker.ps docker.execute compose.up compose.down': DOCKER,
    },
    example: [
      "import docker\ndocker.from_env().containers.run('a', volumes=['/:/host'])",
      'docker the Docker socket',
      'mount /',
    ],
  },
  {
    modules: 'paramiko asyncssh scp',
    calls: {
      connect: [
        connect('0|hostname|host'),
        load('key_filename|client_keys'),
        // With no login given, it tries the user's own keys.
        unless('password|pkey|key_filename|client_keys', credentialStore('~/.ssh')),
        when('password|pkey|key_filename|client_keys', credential('the ssh login', 'ssh')),
      ],
      Transport: connect('0.0'),
      'from_private_key_file from_path read_private_key load_host_keys': load('0|filename'),
      Agent: credentialStore('the SSH agent'),
      'exec_command run create_process': shell('0|command'),
      invoke_shell: shell('=a remote shell'),
      put: [load('0|localpath'), change('files over SSH')],
      'open_sftp.get from_transport.get start_sftp_client.get SCPClient.get': write('1|localpath'),
      'putfo remove unlink mkdir rmdir rename': change('files over SSH'),
      'request_port_forward forward_local_port forward_remote_port': tunnel('an SSH port forward'),
    },
    example: [
      "import paramiko\nparamiko.SSHClient().connect('a.example')",
      'connect a.example',
      'credential-store ~/.ssh',
    ],
  },
  {
    modules: 'fabric',
    calls: {
      'Connection SerialGroup ThreadingGroup': [connect('0|host'), unless('connect_kwargs', credentialStore('~/.ssh'))],
      'run local': shell('0|command'),
      sudo: [fact('escalate', '=sudo'), shell('0|command')],
      put: [load('0|local'), change('files over SSH')],
      get: write('1|local|=.'),
    },
    example: ["import fabric\nfabric.Connection('a.example').sudo('id')", 'escalate sudo'],
  },
  {
    modules: 'sshtunnel',
    calls: {
      'SSHTunnelForwarder open_tunnel': [
        connect('0.0|ssh_address_or_host'),
        tunnel('an SSH port forward'),
        load('ssh_pkey'),
      ],
    },
    example: ["import sshtunnel\nsshtunnel.open_tunnel(('a.example', 22))", 'tunnel an SSH port forward'],
  },
  client(
    'netmiko napalm scrapli ncclient',
    'ConnectHandler',
    { name: 'ssh', credential: 'the ssh login', address: 'host|ip' },
    {
      'send_command send_command_timing': evaluate('0'),
      'send_config_set commit_config edit_config': [change('a network device'), configure('a network device')],
    },
  ),
  client(
    'winrm pypsrp',
    'Session',
    { ...account('winrm'), address: '0' },
    { 'run_cmd execute_cmd': shell('0'), 'run_ps execute_ps': evaluate('0', 'powershell') },
  ),
  {
    modules: 'ansible_runner',
    calls: {
      'run run_async': [
        runs('ansible'),
        connect('=<inventory>'),
        credentialStore('~/.ssh'),
        change('the hosts of a playbook'),
      ],
    },
    example: ["import ansible_runner\nansible_runner.run(playbook='a.yml')", 'spawn ansible'],
  },
  {
    modules: 'python_terraform',
    calls: {
      Terraform: runs('terraform'),
      'apply destroy': change('infrastructure'),
      cmd: whenIs('0', /^(?:apply|destroy|<)/, change('infrastructure')),
    },
    example: ['import python_terraform as t\nt.Terraform().apply()', 'change infrastructure'],
  },
];
