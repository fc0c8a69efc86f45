import { isProgram } from '../../subjects/subject.js';
import type { Data } from '../../tree/data.js';
import { parseJson } from '../../tree/formats.js';
import { listenOn } from '../effects/network.js';
import { findOwnFile } from '../effects/own-files.js';
import { loadFile } from '../evaluator/modules.js';
import { mountVolume, publishPort } from '../effects/packages.js';
import { siteAt } from '../evaluator/evaluate.js';
import type { Frame } from '../evaluator/state.js';
import { textsOf } from '../values/values.js';
import { expand } from './servers.js';

const TUNNEL_IMAGES = /\b(?:cloudflared|ngrok|tailscale|frpc)\b/;
const WEB_SERVERS = /^(?:uvicorn|gunicorn|hypercorn|supergateway|mcp-proxy|nginx)$/;

/** What a compose file gives its containers of the host. */
export function readCompose(compose: Data, outer: Frame): void {
  // A server is installed as a package. Its compose file is another way to run it.
  const frame = isProgram(outer.run.subject) ? { ...outer, mode: 'its compose set-up' } : outer;
  const { recorder } = frame.run;
  for (const [name, service] of compose.get('services').entries) {
    for (const volume of service.get('volumes').items) {
      const site = siteAt(frame, volume.line);
      for (const text of textsOf(expand(volume.text ?? volume.get('source').text ?? '', site))) mountVolume(text, site);
    }
    for (const port of service.get('ports').items) {
      const site = siteAt(frame, port.line);
      const long = ['host_ip', 'published', 'target'].flatMap((key) => port.get(key).text ?? []).join(':');
      for (const text of textsOf(expand(port.text ?? long, site)).slice(-1)) publishPort(text, site);
    }
    const image = service.get('image');
    const tunnel = TUNNEL_IMAGES.exec(image.text ?? '')?.[0];
    if (tunnel !== undefined) recorder.note(siteAt(frame, image.line), 'tunnel', tunnel);
    const [privileged, restart] = [service.get('privileged'), service.get('restart')];
    if (privileged.boolean)
      recorder.note(siteAt(frame, privileged.line), 'escalate', `the privileged container ${name}`);
    if (/^(?:always|unless-stopped)$/.test(restart.text ?? '')) {
      recorder.note(siteAt(frame, restart.line), 'autostart', `the container ${name}, which restarts by itself`);
    }
  }
}

/** A Dockerfile's build steps stay in the image. What it runs counts, and may reach files that nothing else does. */
export function readDockerfile(text: string, frame: Frame): void {
  text.split('\n').forEach((row, index) => {
    const command = /^\s*(?:CMD|ENTRYPOINT)\s+(.*)/i.exec(row)?.[1] ?? '';
    const words = command.startsWith('[') ? parseJson(command).data.texts : command.split(/\s+/);
    const site = siteAt(frame, index + 1);
    for (const script of words.flatMap((word) =>
      /\.(?:sh|py|[cm]?[jt]s)$/.test(word) ? (findOwnFile(word, site) ?? []) : [],
    ))
      loadFile(frame.run, script);
    // Starting the program itself is no reach. Starting a web server for it is.
    if (words.some((word) => WEB_SERVERS.test(word)))
      listenOn(
        words.filter((word) => /^\d+(?:\.\d+){3}$/.test(word)),
        words.filter((word) => /^\d{2,5}$/.test(word)),
        site,
      );
  });
}
