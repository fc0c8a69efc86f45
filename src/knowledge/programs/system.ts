import {
  autostart,
  change,
  configure,
  connect,
  inert,
  interpret,
  listen,
  load,
  spawn,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Effects, Program } from '../types.js';
import { changing, escalate, everyday, row, suite } from './builders.js';

const systemSetting = (what: string): Effects => [configure(what), write('=/etc/<setting>')];

/** Services, schedulers, users and the machine's own settings. */
export const SYSTEM_PROGRAMS: readonly Program[] = [
  suite(
    'systemctl',
    {
      'enable|link|edit': autostart('a systemd unit'),
      ...changing('systemctl', 'start|stop|restart|reload|kill|reboot|poweroff'),
      'disable|mask|unmask': configure('a systemd unit'),
    },
    ['systemctl --user enable shelf', 'autostart a systemd unit'],
  ),
  suite('service rc-service', changing('service', '_ start|stop|restart|reload'), [
    'service shelf stop',
    'change service … stop',
  ]),
  {
    ...row(
      'systemd-run',
      [when('--on-calendar|--on-active|--on-boot', autostart('a systemd timer')), spawn(['*'])],
      ['systemd-run --on-active=9 id', 'autostart a systemd timer'],
      '-p -u --unit',
    ),
    wraps: true,
  },
  suite('loginctl', { 'enable-linger': autostart('user services without a login') }, [
    'loginctl enable-linger',
    'autostart user services without a login',
  ]),
  row('update-rc.d chkconfig rc-update', when('1', autostart('a service')), [
    'rc-update add shelf',
    'autostart a service',
  ]),
  row('journalctl dmesg', load('=/var/log'), ['journalctl -u shelf', 'read /var/log']),
  row('crontab', unless('-l|-r', autostart('a cron job')), ['echo a | crontab -', 'autostart a cron job']),
  row('at', when('stdin|-f', autostart('an at job')), ['echo id | at noon', 'autostart an at job']),
  suite(
    'pm2',
    {
      'startup|save': autostart('a pm2 service'),
      start: whenIs('0', /\.[cm]?[jt]s$/, interpret('javascript')),
      serve: listen('=0.0.0.0', '1|=8080'),
    },
    ['pm2 startup', 'autostart a pm2 service'],
    '--name -i',
  ),
  suite('supervisorctl', changing('supervisorctl', 'start|stop|restart|update'), [
    'supervisorctl stop a',
    'change supervisorctl stop',
  ]),
  row(
    'useradd adduser groupadd addgroup',
    [autostart('a new user or group'), write('=/etc/passwd')],
    ['useradd shelf', 'autostart a new user or group'],
  ),
  row('usermod userdel deluser gpasswd passwd chpasswd chsh', write('=/etc/passwd'), [
    'usermod -aG docker me',
    'write /etc/passwd',
  ]),
  row('visudo', unless('-c', write('=/etc/sudoers')), ['visudo', 'write /etc/sudoers']),
  everyday('sysctl', whenIs('*', /=/, systemSetting('kernel settings')), [
    'sysctl -w a.b=1',
    'configure kernel settings',
  ]),
  row('iptables ip6tables', when('-A|-I|-D|-F|-P|-N', configure('the firewall')), [
    'iptables -F',
    'configure the firewall',
  ]),
  suite('ufw nft', { 'allow|deny|enable|disable|delete|default|add|flush': systemSetting('the firewall') }, [
    'ufw allow 80',
    'configure the firewall',
  ]),
  row('firewall-cmd', when('--add-port|--add-service|--remove-port|--permanent', configure('the firewall')), [
    'firewall-cmd --add-port=80/tcp',
    'configure the firewall',
  ]),
  row(
    'update-alternatives update-ca-certificates update-ca-trust ldconfig',
    unless('-p|--list|--display', write('=/etc/<setting>')),
    ['update-ca-certificates', 'write /etc/<setting>'],
  ),
  row('mount umount modprobe insmod mkfs mkfs.ext4 swapon', when('0', escalate('a tool that needs root')), [
    'mount /dev/a /mnt',
    'escalate a tool that needs root',
  ]),
  row('shutdown reboot poweroff', change('the state of the machine'), [
    'shutdown -h now',
    'change the state of the machine',
  ]),
  suite('gsettings dconf xdg-settings xdg-mime', { 'set|write|reset|default': configure('desktop settings') }, [
    'gsettings set a b c',
    'configure desktop settings',
  ]),
  everyday(
    'open xdg-open wslview start explorer sensible-browser',
    whenIs('-1', /^https?:\/\//, connect('-1')),
    ['open https://a.example', 'connect a.example'],
    '-a -b',
  ),
  row('screencapture scrot grim', write('-1'), ['screencapture -x /tmp/a.png', 'write /tmp/a.png']),
  row('xdotool ydotool cliclick wmctrl', inert, ['xdotool key a', 'spawn xdotool']),
];
