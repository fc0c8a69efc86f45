import { change, configure, credentialStore, inert, load } from '../effects.js';
import type { Library, Service } from '../types.js';
import { using } from './example.js';

/** A client whose methods are graded by their verbs. */
function client(modules: string, service: Service, calls?: Library['calls']): Library {
  const [first = ''] = modules.split(/[\s*]/);
  return {
    modules,
    service,
    calls: { CloseIdleConnections: inert, ...calls },
    example: using(`sdk ${first}`, 'sdk.NewClient()', `connect ${service.host ?? `<${service.name}>`}`),
  };
}

const model = (name: string, host: string, credential?: string): Service => ({
  name,
  host,
  credential,
  readOnly: true,
});
const CHANGES_CLUSTER = [change('cluster objects'), configure('cluster objects')];

export const GO_SERVICES: readonly Library[] = [
  client(
    'github.com/google/go-github github.com/shurcooL/githubv4',
    { name: 'github', host: 'api.github.com' },
    { Mutate: change('github mutation') },
  ),
  client('github.com/cli/go-gh', { name: 'github', host: 'api.github.com', credential: 'the gh login' }),
  client(
    'github.com/shurcooL/graphql github.com/hasura/go-graphql-client github.com/machinebox/graphql',
    { name: 'graphql', address: '0' },
    { Mutate: change('graphql mutation') },
  ),
  client('gitlab.com/gitlab-org/api/client-go github.com/xanzy/go-gitlab', { name: 'gitlab', host: 'gitlab.com' }),
  client('code.gitea.io/sdk', { name: 'gitea' }),
  client('github.com/slack-go/slack github.com/rusq/slack github.com/rusq/slackdump github.com/rusq/slackauth', {
    name: 'slack',
    host: 'slack.com',
  }),
  client('github.com/bwmarrin/discordgo', { name: 'discord', host: 'discord.com' }),
  client('github.com/go-telegram-bot-api/telegram-bot-api github.com/gotd/td', {
    name: 'telegram',
    host: 'api.telegram.org',
  }),
  client('go.mau.fi/whatsmeow', { name: 'whatsapp', host: 'web.whatsapp.com' }),
  client('github.com/andygrunwald/go-jira github.com/ctreminiom/go-atlassian', { name: 'jira' }),
  client('github.com/stripe/stripe-go', { name: 'stripe', host: 'api.stripe.com' }),
  client(
    'github.com/grafana/grafana-openapi-client-go/client github.com/grafana/incident-go github.com/grafana/amixr-api-go-client',
    { name: 'grafana' },
  ),
  client('github.com/prometheus/client_golang/api', { name: 'prometheus', address: 'Address' }),
  client('github.com/DataDog/datadog-api-client-go', { name: 'datadog', host: 'api.datadoghq.com' }),
  client('github.com/getsentry/sentry-go', { name: 'sentry', host: 'sentry.io', telemetry: true }),
  client('github.com/posthog/posthog-go', { name: 'posthog', host: 'posthog.com', telemetry: true }),
  client('go.opentelemetry.io/otel/exporters/otlp', { name: 'opentelemetry', readOnly: true }),
  client('github.com/aws/aws-sdk-go-v2/service github.com/aws/aws-sdk-go/service', {
    name: 'aws',
    host: 'amazonaws.com',
  }),
  {
    modules: 'github.com/aws/aws-sdk-go-v2 github.com/aws/aws-sdk-go',
    calls: { 'LoadDefaultConfig LoadSharedConfigProfile NewSession NewSessionWithOptions': credentialStore('~/.aws') },
    example: using('github.com/aws/aws-sdk-go-v2/config', 'config.LoadDefaultConfig(nil)', 'credential-store ~/.aws'),
  },
  client(
    'cloud.google.com/go google.golang.org/api',
    { name: 'google', host: 'googleapis.com', store: '~/.config/gcloud', explicit: '1' },
    { WithCredentialsFile: load('0') },
  ),
  client(
    'github.com/Azure/azure-sdk-for-go',
    { name: 'azure', host: 'management.azure.com' },
    { 'NewDefaultAzureCredential NewAzureCLICredential': credentialStore('~/.azure') },
  ),
  client('github.com/digitalocean/godo', { name: 'digitalocean', host: 'api.digitalocean.com' }),
  client('github.com/cloudflare/cloudflare-go', { name: 'cloudflare', host: 'api.cloudflare.com' }),
  client('github.com/hashicorp/go-tfe', { name: 'terraform', host: 'app.terraform.io' }),
  client('github.com/hashicorp/vault/api github.com/hashicorp/vault-client-go', {
    name: 'vault',
    credential: 'VAULT_TOKEN',
  }),
  client('github.com/minio/minio-go', { name: 'minio', address: '0' }),
  client(
    'k8s.io/client-go sigs.k8s.io/controller-runtime k8s.io/cli-runtime k8s.io/kubectl k8s.io/metrics helm.sh/helm',
    { name: 'kubernetes' },
    {
      'BuildConfigFromFlags NewDefaultClientConfigLoadingRules NewDefaultPathOptions GetConfig GetConfigOrDie NewConfigFlags':
        credentialStore('~/.kube/config'),
      'Create Update Patch Apply Delete DeleteCollection UpdateScale NewInstall NewUpgrade NewUninstall':
        CHANGES_CLUSTER,
      AddToScheme: inert,
    },
  ),
  client(
    'github.com/redis/go-redis github.com/go-redis/redis',
    { name: 'redis', address: 'Addr' },
    { 'Set HSet LPush RPush SAdd ZAdd Expire FlushDB FlushAll': change('redis keys') },
  ),
  client('go.mongodb.org/mongo-driver', { name: 'mongodb' }),
  client('github.com/elastic/go-elasticsearch github.com/opensearch-project/opensearch-go', { name: 'elasticsearch' }),
  client('github.com/qdrant/go-client', { name: 'qdrant' }),
  client('github.com/segmentio/kafka-go github.com/IBM/sarama github.com/twmb/franz-go', { name: 'kafka' }),
  client('github.com/nats-io/nats.go', { name: 'nats', address: '0' }),
  client('github.com/openai/openai-go', model('openai', 'api.openai.com', 'OPENAI_API_KEY')),
  client('github.com/sashabaranov/go-openai', model('openai', 'api.openai.com')),
  client('github.com/anthropics/anthropic-sdk-go', model('anthropic', 'api.anthropic.com', 'ANTHROPIC_API_KEY')),
  client(
    'google.golang.org/genai github.com/google/generative-ai-go',
    model('gemini', 'generativelanguage.googleapis.com'),
  ),
  client('github.com/ollama/ollama', model('ollama', 'localhost')),
];
