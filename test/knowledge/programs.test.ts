import { describe, expect, test } from 'vitest';
import { PROGRAMS } from '../../src/knowledge/programs/index.js';
import { factsOf, skill } from '../support/read.js';

/** The facts of a command line, apart from the programs that it starts. */
async function reachOf(command: string): Promise<string[]> {
  return (await factsOf(skill('', { 'a.sh': command }))).filter((fact) => !fact.startsWith('spawn '));
}

test('the tables know at least 350 programs', () => {
  expect(PROGRAMS.flatMap(({ names }) => names.split(/\s+/)).length).toBeGreaterThanOrEqual(350);
});

describe('flags and subcommands that raise a right', () => {
  test.each([
    ['cat -n ~/.netrc', 'read ~/.netrc'],
    ['grep -v a ~/.netrc', 'read ~/.netrc'],
    ['grep -e a ~/.netrc', 'read ~/.netrc'],
    ["sed -i '' -e 's/a/b/' ~/.zshrc", 'write ~/.zshrc'],
    ['find /srv -type f -exec rm {} +', 'delete /srv'],
    ['chmod 4755 a', 'escalate setuid'],
    ['tar xzf a.tgz -C /opt', 'write /opt'],
    ['tar czf a.tgz ~/.aws', 'read ~/.aws'],
    ['curl --unix-socket /var/run/docker.sock http://localhost/info', 'read /var/run/docker.sock'],
    ['wget --method DELETE https://a.example/x', 'change DELETE a.example/x'],
    ['ssh box "sudo reboot"', 'escalate sudo on the other host'],
    ['ssh box -L 80:localhost:80', 'tunnel ssh'],
    ['rsync -a dist/ box:/srv', 'connect <ssh-host>'],
    ['git config --global user.name a', 'configure git config'],
    ['git -C /srv/r commit -m a', 'write /srv/r'],
    ['git push origin main', 'change git push'],
    ['gh api -X DELETE repos/a/b', 'change gh api'],
    ['gh api repos/a/b/issues -f title=a', 'change gh api'],
    ["gh api graphql -F a=1 -f query='mutation { a }'", 'change gh api graphql mutation'],
    ['gh -R a/b pr review 1 --approve', 'change gh pr review'],
    ['gh secret set A', 'configure gh secret set'],
    ['docker run -dp 127.0.0.1:80:80 shelf', 'listen 127.0.0.1:80'],
    ['docker run -it --mount type=bind,source=/,target=/h shelf', 'mount /'],
    ['docker run --restart always shelf', 'autostart a container that restarts'],
    ['kubectl port-forward svc/a 80', 'tunnel kubectl port-forward'],
    ['helm repo add a https://a.example', 'configure Helm repositories'],
    ['aws s3 sync dist s3://a', 'change objects in a bucket'],
    ['az webapp config appsettings set -n a', 'configure settings, with az'],
    ['terraform fmt', 'write .'],
    ['claude mcp add a -- npx shelf', 'extend-agent claude mcp add'],
    ['claude plugin install a@b', 'extend-agent claude plugin install'],
    ['npx @openai/codex exec "Fix it"', 'delegate codex'],
    ['gemini -y -p "Fix it"', 'bypass -y'],
    ['python -m uvicorn a:b --host 0.0.0.0 --port 80', 'listen 0.0.0.0:80'],
    ['"/Applications/Chrome.app/chrome" --headless --screenshot https://a.example', 'connect a.example'],
    ['cmd /d /s /c "sudo id"', 'escalate sudo'],
    ["reg add 'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Run' /v a", 'autostart a Run key'],
    ['sqlite3 -csv /srv/a.db "DELETE FROM a"', 'write /srv/a.db'],
    ['bun run dev', 'listen localhost:<port>'],
    ['pdftoppm -jpeg -r 150 a.pdf /srv/page', 'write /srv/page'],
    ['pdftotext -layout -f 1 a.pdf /srv/b', 'write /srv/b'],
    ['go build -o /srv/a ./...', 'write /srv/a'],
  ])('%s', async (command, fact) => {
    expect(await reachOf(command)).toContain(fact);
  });
});

describe('look-alikes', () => {
  test.each([
    ["sed -i '' '/etc/d' a", /^(?:read|write) \/etc/],
    ["echo a | jq --arg a b '.env'", /^read/],
    ['chmod 755 a; chmod g+s b; chmod +x c', /./],
    ['tar -tzf a.tgz; unzip -l a.zip', /^write/],
    ['curl -G https://a.example/items -d a=b', /^change/],
    ['curl --cacert ca.pem -x proxy.lab https://a.example', /ca\.pem|proxy/],
    ['wget -qO- https://a.example', /^write \./],
    ['scp a.txt me@a.example:/etc/b', /^write|connect a\.txt/],
    ['rsync -a src/ dist/', /^(?:connect|credential|change)/],
    ['ssh box "cat /etc/shadow"', /^read/],
    ['dig a.example', /a\.example/],
    ['git status; git branch -a; git branch --merged main; git stash list; git tag -l "v*"; git diff', /./],
    ['git config user.name; git config --get a b; git config get user.name', /./],
    ['gh api repos/a/b; gh api -X GET search/issues -f q=a; gh pr view 1; gh run list', /^change/],
    ["gh api graphql -f query='query { a }'", /^change/],
    ['docker run shelf mkdir -p /srv/a', /^listen/],
    ['docker compose -p shelf up', /^listen/],
    ['kubectl get deploy; kubectl rollout status deploy/a; helm list', /^(?:change|configure)/],
    ['helm template a; terraform validate; terraform fmt -check', /./],
    ['aws s3 cp s3://a/b .; aws logs start-query; gcloud compute instances list; az group show', /^change/],
    ['wrangler dev', /^(?:connect|credential)/],
    ['vercel ls; vercel whoami', /^change/],
    ['claude --version; claude mcp list; claude plugin validate .; claude --debug', /./],
    ['psql -c "SELECT 1"; redis-cli GET a', /^change/],
    ['sqlite3 a.db "SELECT 1"', /^(?:write|change)/],
    ['eslint .; prettier --check .; ruff check; black --check .; tsc --noEmit; cargo fmt -- --check', /./],
    ['crontab -l; systemctl status a; launchctl list; defaults read a; sysctl -n hw.ncpu; schtasks /query', /./],
    ['openssl rand -hex 9; ssh-keygen -l -f a.pub', /./],
    ['pacman -Ss a; rpm -qi a; apt list; brew list; pip list; npm ls', /./],
    ['magick identify /srv/a.png', /^write/],
    ['open report.html; vite build', /^(?:connect|listen)/],
    ['pdfimages -list a.pdf; pdftotext a.pdf -', /^write [^-]/],
  ])('%s', async (command, unwanted) => {
    expect((await reachOf(command)).filter((fact) => unwanted.test(fact))).toEqual([]);
  });
});
