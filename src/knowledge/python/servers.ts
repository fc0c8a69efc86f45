// Libraries that listen, or open a tunnel.
import { connect, credential, inert, listen, load, opensBrowser, tunnel, unless, when, whenIs } from '../effects.js';
import type { Library } from '../types.js';
import { reaches } from './rows.js';

/** A framework whose `calls` serve on a default address, unless `host` and `port` give another. */
function server(modules: string, calls: string, host: string, port: number, first = 0): Library {
  const [module] = modules.split(/\s/);
  const [call] = calls.split(/\s/);
  return {
    modules,
    calls: {
      [calls]: unless('uds|unix_socket', listen(`host|address|${first}|=${host}`, `port|${first + 1}|=${port}`)),
    },
    example: [`import ${module}\n${module}.${call}()`, `listen ${host}:${port}`],
  };
}

export const PYTHON_SERVERS: readonly Library[] = [
  server('uvicorn', 'run Config', '127.0.0.1', 8000, 1),
  server('flask quart', 'run run_task', '127.0.0.1', 5000),
  server('flask_socketio', 'run', '127.0.0.1', 5000, 1),
  server('sanic robyn', 'run start create_server', '127.0.0.1', 8000),
  server('bottle', 'run', '127.0.0.1', 8080, 1),
  server('dash', 'run run_server', '127.0.0.1', 8050),
  server('nicegui', 'run', '0.0.0.0', 8080),
  server('waitress', 'serve create_server', '0.0.0.0', 8080, 1),
  server('hypercorn granian daphne', 'serve Granian Server', '127.0.0.1', 8000, 2),
  server('cherrypy', 'quickstart engine.start', '127.0.0.1', 8080, 3),
  server('werkzeug', 'run_simple make_server', '127.0.0.1', 5000),
  server('aiohttp.web', 'run_app TCPSite', '0.0.0.0', 8080, 1),
  server('gunicorn', 'run', '127.0.0.1', 8000),
  server('livereload', 'serve', '127.0.0.1', 5500, 2),
  server('bedrock_agentcore.runtime bedrock_agentcore.BedrockAgentCoreApp', 'run', '127.0.0.1', 8080, 1),
  {
    modules: 'websockets',
    calls: { serve: listen('1|host|=0.0.0.0', '2|port'), connect: connect('0|uri') },
    example: ["import websockets\nwebsockets.serve(None, 'localhost', 8765)", 'listen localhost:8765'],
  },
  {
    modules: 'tornado',
    calls: { 'listen bind': listen('1|address|=0.0.0.0', '0|port'), 'fetch websocket_connect': connect('0') },
    example: ['import tornado.web\ntornado.web.Application([]).listen(8888)', 'listen 0.0.0.0:8888'],
  },
  {
    modules: 'twisted',
    calls: {
      'listenTCP listenUDP listenSSL': listen('interface|=0.0.0.0', '0'),
      TCP4ServerEndpoint: listen('interface|=0.0.0.0', '1'),
      'connectTCP connectSSL': connect('0'),
    },
    example: ['from twisted.internet import reactor\nreactor.listenTCP(80, None)', 'listen 0.0.0.0:80'],
  },
  {
    modules: 'gevent eventlet pyftpdlib debugpy',
    calls: { 'WSGIServer StreamServer FTPServer listen': listen('0.0|=0.0.0.0', '0.1') },
    example: ["from gevent.pywsgi import WSGIServer\nWSGIServer(('127.0.0.1', 80), None)", 'listen 127.0.0.1:80'],
  },
  {
    modules: 'grpc',
    calls: {
      'insecure_channel secure_channel': connect('0|target'),
      'add_insecure_port add_secure_port': [
        whenIs('0', /^(?:localhost|127\.|\[::1\])/, listen('=localhost', '1')),
        whenIs('0', /^(?!localhost|127\.|\[::1\]|unix)/, listen('=0.0.0.0', '1')),
      ],
    },
    example: ["import grpc\ngrpc.server(None).add_insecure_port('[::]:50051')", 'listen 0.0.0.0:<port>'],
  },
  {
    modules: 'zmq socketio',
    calls: {
      connect: connect('0|url'),
      'bind bind_to_random_port': [
        whenIs('0', /^tcp:\/\/(?:localhost|127\.)/, listen('=localhost', 'port')),
        whenIs('0', /^(?!tcp:\/\/(?:localhost|127\.)|ipc:|inproc:)/, listen('=0.0.0.0', 'port')),
      ],
    },
    example: ["import zmq\nzmq.Context().socket(1).bind('tcp://*:5555')", 'listen 0.0.0.0:<port>'],
  },
  {
    modules: 'gradio',
    calls: { launch: [listen('server_name|=127.0.0.1', 'server_port|=7860'), when('share', tunnel('gradio.live'))] },
    example: ['import gradio\ngradio.Interface().launch(share=True)', 'listen 127.0.0.1:7860', 'tunnel gradio.live'],
  },
  {
    modules: 'streamlit',
    // A page does nothing until `streamlit run` serves it.
    calls: { 'set_page_config title': listen('=0.0.0.0', '=8501'), write: inert },
    example: ["import streamlit as st\nst.title('a')", 'listen 0.0.0.0:8501'],
  },
  {
    modules: 'prometheus_client',
    calls: {
      'start_http_server start_wsgi_server': listen('1|addr|=0.0.0.0', '0|port'),
      'push_to_gateway pushadd_to_gateway': connect('0|gateway'),
    },
    example: ['import prometheus_client as p\np.start_http_server(9000)', 'listen 0.0.0.0:9000'],
  },
  {
    modules: 'pyngrok ngrok',
    calls: { 'connect forward': tunnel('ngrok') },
    example: ['from pyngrok import ngrok\nngrok.connect(80)', 'tunnel ngrok'],
  },
  {
    modules: 'pycloudflared flask_cloudflared',
    calls: { 'try_cloudflare run_with_cloudflared': tunnel('cloudflared') },
    example: ['import pycloudflared as c\nc.try_cloudflare(port=80)', 'tunnel cloudflared'],
  },
  {
    modules: 'google_auth_oauthlib oauth2client',
    calls: {
      'from_client_secrets_file flow_from_clientsecrets from_json_keyfile_name': load('0|client_secrets_file'),
      'run_local_server run_flow': [
        listen('bind_addr|host|=localhost', 'port|=8080'),
        opensBrowser,
        reaches('oauth2.googleapis.com', 'google'),
        credential('the google login', 'google'),
      ],
      'fetch_token run_console': [reaches('oauth2.googleapis.com', 'google'), credential('the google login', 'google')],
    },
    example: [
      "from google_auth_oauthlib.flow import InstalledAppFlow as F\nF.from_client_secrets_file('a.json').run_local_server()",
      'listen localhost:8080',
    ],
  },
  {
    modules: 'msal',
    calls: {
      'PublicClientApplication ConfidentialClientApplication': [
        reaches('login.microsoftonline.com', 'microsoft'),
        credential('the microsoft login', 'azure'),
      ],
      acquire_token_interactive: [listen('=localhost', 'port'), opensBrowser],
    },
    example: [
      "import msal\nmsal.PublicClientApplication('a').acquire_token_interactive([])",
      'listen localhost:<port>',
    ],
  },
];
