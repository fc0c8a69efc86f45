import {
  autostart,
  change,
  configure,
  container,
  credential,
  evaluate,
  extendAgent,
  fact,
  inert,
  listen,
  load,
  returns,
  tunnel,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Effects, Program, Service } from '../types.js';
import {
  changing,
  client,
  configuring,
  connectsTo,
  editsProject,
  escalate,
  login,
  row,
  suite,
  type Subcommands,
} from './builders.js';

const PORTS = '-p|--publish';
const pullsImage = connectsTo('image registry');
const startsContainer: Effects = [
  container('-v|--volume|--mount', ''),
  // The container's own command may have a `-p` too.
  whenIs(PORTS, /^(?:[\d.:[\]-]|<[^<>]*>)+(?:\/\w+)?$/, container('', PORTS)),
  when('-P|--publish-all', listen('=0.0.0.0', '=')),
  when('--privileged', escalate('a privileged container')),
  whenIs('--restart', /^(?:always|unless-stopped)$/, autostart('a container that restarts')),
  when('--detach|-d', configure('a container that keeps running')),
  load('--env-file'),
  pullsImage,
];
const COMPOSE: Subcommands = {
  up: [pullsImage, when('--detach|-d', configure('containers that keep running'))],
  'run|pull|build': [pullsImage, load('--env-file')],
  down: when('-v|--volumes', change('container volumes')),
};
const CONTAINERS: Subcommands = {
  'run|create': startsContainer,
  'container run|create': startsContainer,
  'pull|build|buildx|search': pullsImage,
  push: [pullsImage, change('an image in a registry')],
  login: [pullsImage, credential('the registry login', 'docker')],
  'rm|rmi': change('containers and images'),
  'container|image|volume|network|system|builder rm|prune': change('containers and images'),
  cp: whenIs('1', /^[^:]+$/, write('1')),
  'save|export': write('-o|--output'),
  'context use|create': configure('the Docker context'),
  'mcp client connect': extendAgent('docker mcp client connect'),
  ...Object.fromEntries(Object.entries(COMPOSE).map(([words, effects]) => [`compose ${words}`, effects])),
};
const VALUED = '-f --file -H --context --profile --project-name --project-directory -e --env --name';
const KUBERNETES: Service = { name: 'kubernetes', store: '~/.kube' };
const CLUSTER_VALUED =
  '-n --namespace --context --kube-context --kubeconfig -f --filename -l --selector -o --output -c';

/** Container engines, and the clients of clusters. */
export const CONTAINER_PROGRAMS: readonly Program[] = [
  {
    ...suite('docker nerdctl', CONTAINERS, ['docker run -v /:/host shelf', 'docker docker', 'mount /'], VALUED),
    effects: fact('docker', '=docker'),
  },
  {
    ...suite('docker-compose', COMPOSE, ['docker-compose up', 'docker docker'], VALUED),
    effects: fact('docker', '=docker'),
  },
  // These need no Docker socket.
  suite('podman finch', CONTAINERS, ['podman run -p 80:80 shelf', 'listen 0.0.0.0:80'], VALUED),
  row('act devcontainer lazydocker dive', fact('docker', '=docker'), ['act -j test', 'docker docker']),
  suite(
    'kind k3d minikube',
    {
      'create|start|delete|cluster|load': [fact('docker', '=docker'), write('=~/.kube/config')],
      'tunnel|service|dashboard': tunnel('minikube'),
    },
    ['kind create cluster', 'docker docker'],
  ),
  suite(
    'skopeo crane oras',
    { 'copy|cp|push|delete': [pullsImage, change('an image in a registry')], '*': pullsImage },
    ['crane push a b', 'change an image in a registry'],
  ),
  client(
    'kubectl oc',
    KUBERNETES,
    ['kubectl -n a apply -f b.yml', 'change kubectl apply', 'credential-store ~/.kube'],
    {
      valued: CLUSTER_VALUED,
      local: { kustomize: inert },
      subcommands: {
        ...configuring('kubectl', 'apply|create|patch|replace|edit|set|label|annotate|expose|autoscale|taint|run'),
        ...changing('kubectl', 'delete|scale|drain|cordon|uncordon|cp'),
        ...changing('kubectl', 'rollout restart|undo|pause|resume'),
        'exec|debug|attach|rsh': evaluate('=a command in a pod'),
        'port-forward': [tunnel('kubectl port-forward'), listen('--address|=localhost', '=')],
        proxy: listen('--address|=localhost', '--port|=8001'),
        'config use-context|set-context|set-cluster|set-credentials|set|unset|delete-context':
          configure('the kubeconfig'),
        'get|describe|logs|top|explain|diff|wait|auth': returns('remote'),
      },
    },
  ),
  client('helm helmfile', KUBERNETES, ['helm upgrade --install a b', 'configure helm upgrade'], {
    valued: `${CLUSTER_VALUED} --values --set`,
    local: {
      'template|lint|env': inert,
      'create|package': editsProject,
      'search|show|pull|dependency|dep|repo': connectsTo('chart repository'),
    },
    effects: [whenIs('1', /^add$/, configure('Helm repositories'))],
    subcommands: configuring('helm', 'install|upgrade|uninstall|delete|rollback|apply|sync'),
  }),
  client(
    'k9s stern kubectx kubens istioctl linkerd flux velero skaffold cilium',
    KUBERNETES,
    ['istioctl install', 'configure cluster add-on install'],
    {
      valued: CLUSTER_VALUED,
      subcommands: {
        ...configuring('cluster add-on', 'install|uninstall|bootstrap'),
        'dashboard|viz': listen('=localhost', '='),
      },
    },
  ),
  client('argocd', login('argocd'), ['argocd app sync a', 'change argocd app sync'], {
    subcommands: changing('argocd', 'app sync'),
  }),
];
