import { configure, inert, listen, load, unless, write } from '../effects.js';
import type { Example, Program } from '../types.js';
import { changing, editsProject, listensAt, row, servesLocally, suite } from './builders.js';

const PORT = '-p|--port';

/** A framework's CLI, which serves under the first subcommands and writes the project under the second. */
function framework(
  names: string,
  serves: string,
  host = 'localhost',
  builds = 'build|generate|export|new|init|add|create',
): Program {
  const example: Example = [`${names.replace(/ .*/, '')} ${serves.replace(/\|.*/, '')} --port 80`, `listen ${host}:80`];
  return suite(
    names,
    { [serves]: listen(`--host|-H|--hostname|--bind|--ip|=${host}`, PORT), [builds]: editsProject },
    example,
  );
}

/** A program that does nothing but serve. */
function server(names: string, host: string, hostFlags = '--host', port = PORT): Program {
  return row(names, listen(`${hostFlags}|=${host}`, port), [
    `${names.replace(/ .*/, '')} --port 80`,
    `listen ${host}:80`,
  ]);
}

/** Web servers, and the development servers of frameworks. */
export const SERVER_PROGRAMS: readonly Program[] = [
  row(
    'http.server simplehttpserver',
    listen('-b|--bind|=0.0.0.0', '0|=8000'),
    ['python3 -m http.server', 'listen 0.0.0.0:8000'],
    '-d --directory',
  ),
  server('http-server live-server browser-sync', '0.0.0.0', '-a|--host'),
  server(
    'uvicorn daphne tensorboard json-server webpack-dev-server jupyter-lab jupyter-notebook llama-server sphinx-autobuild',
    'localhost',
    '--host|--ip',
  ),
  server('vllm.entrypoints.openai.api_server sglang.launch_server litellm dask-scheduler', '0.0.0.0'),
  row('serve', listen('=0.0.0.0', '-l|--listen|-p|=3000'), ['npx serve dist', 'listen 0.0.0.0:3000']),
  row('gunicorn hypercorn', listensAt('-b|--bind', 'localhost'), [
    'gunicorn -b 0.0.0.0:80 a:b',
    'listen 0.0.0.0:<port>',
  ]),
  row('nginx httpd', unless('-t|-T|-s|-v', listen('=0.0.0.0', '=')), ['nginx', 'listen 0.0.0.0:<port>']),
  row('debugpy', listensAt('--listen'), ['python -m debugpy --listen 5678 a.py', 'listen localhost:5678']),
  suite('vite parcel slidev', { 'build|export|optimize': editsProject, '*': servesLocally() }, [
    'npx vite',
    'listen localhost:<port>',
  ]),
  framework('next react-scripts nest expo', 'dev|start', '0.0.0.0', 'build|export|new|generate|g|prebuild'),
  framework(
    'astro nuxt nuxi remix react-router gatsby docusaurus vitepress mintlify swa tauri',
    'dev|develop|start|preview|serve',
  ),
  framework(
    'ng vue-cli-service hugo jekyll mkdocs mdbook hexo quarto',
    'serve|server|preview',
    'localhost',
    'build|render|new|generate|g|add|init',
  ),
  framework('storybook', 'dev', '0.0.0.0'),
  framework('remotion', 'studio|preview', '0.0.0.0', 'render|still|bundle|add'),
  framework('caddy vllm', 'run|start|serve|file-server|reverse-proxy', '0.0.0.0', 'fmt'),
  framework('mlflow marimo chainlit langgraph adk', 'ui|server|edit|run|dev|web|api_server'),
  suite(
    'flask',
    { run: listen('-h|--host|=localhost', '-p|--port|=5000') },
    ['flask --app a run', 'listen localhost:5000'],
    '--app -A',
  ),
  suite('fastapi', { dev: servesLocally(), run: listen('--host|=0.0.0.0', PORT) }, [
    'fastapi run',
    'listen 0.0.0.0:<port>',
  ]),
  suite('streamlit', { 'run|hello': listen('--server.address|=0.0.0.0', '--server.port|=8501') }, [
    'streamlit run a.py',
    'listen 0.0.0.0:8501',
  ]),
  suite(
    'jupyter',
    {
      'lab|notebook|server': listen('--ip|=localhost', '--port|=8888'),
      'lab|notebook|server list|stop': inert,
      nbconvert: [load('0'), unless('--stdout', write('--output-dir|--output|=.'))],
      'kernelspec install': configure('a Jupyter kernel'),
    },
    ['jupyter lab', 'listen localhost:8888'],
    '--to',
  ),
  suite('ipykernel', { install: configure('a Jupyter kernel') }, [
    'python -m ipykernel install --user',
    'configure a Jupyter kernel',
  ]),
  suite(
    'django-admin',
    {
      runserver: listensAt('0', 'localhost'),
      'startproject|startapp|makemigrations|collectstatic': editsProject,
      ...changing('django', 'migrate|flush|loaddata'),
    },
    ['django-admin runserver', 'listen localhost:<port>'],
  ),
  suite(
    'rails rake',
    {
      's|server': listen('-b|--binding|=localhost', '-p|--port|=3000'),
      'new|g|generate': editsProject,
      ...changing('rails', 'db:migrate|db:rollback|db:seed|db:reset|db:drop|db:create'),
    },
    ['rails s', 'listen localhost:3000'],
  ),
];
