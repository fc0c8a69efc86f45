import {
  copy,
  list,
  load,
  makeFolder,
  move,
  remove,
  removeTree,
  returns,
  spawn,
  temp,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Program } from '../types.js';
import { escalate, everyday, suite } from './builders.js';

const RECURSIVE = '-r|-R|--recursive';
const TAR_FLAGS = '-f|--file|-c|-x|-t';
const unpacksTar = write('-C|--directory|=.');

/** Utilities that list, copy, remove and pack files. */
export const FILE_PROGRAMS: readonly Program[] = [
  everyday('ls du df stat file exa eza', list('*'), ['ls /srv', 'read /srv'], '--format'),
  everyday('tree', list('*'), ['tree -L 2 /srv', 'read /srv'], '-L -I -P'),
  everyday(
    'find',
    [
      list('0'),
      when('-delete', remove('0')),
      whenIs('-exec|-execdir', /^(?:rm|unlink|shred)$/, remove('0')),
      whenIs('-exec|-execdir', /^(?:cat|grep|head|cp)$/, load('0')),
      spawn(['-exec|-execdir']),
      returns('first'),
    ],
    ['find /srv -name a -delete', 'delete /srv'],
    '-name -iname -path -ipath -regex -type -maxdepth -mindepth -mtime -mmin -newer -size -perm -user -printf',
  ),
  everyday('fd fdfind', [list('1..'), spawn(['-x|--exec|-X|--exec-batch'])], ['fd a /srv', 'read /srv'], '-e -t -d -E'),
  everyday(
    'cp ditto',
    [unless('-t', copy('..-1', '-1')), when('-t', copy('*', '-t'))],
    ['cp a /srv/b', 'write /srv/b'],
  ),
  everyday(
    'install',
    [
      when('-d', makeFolder('*')),
      when('1', unless('-d', copy('..-1', '-1'))),
      whenIs('-m', /^[4-7]\d{3}$/, escalate('setuid')),
    ],
    ['install -m 755 a /srv/b', 'write /srv/b'],
    '-o -g',
  ),
  everyday('mv', [unless('-t', move('..-1', '-1')), when('-t', move('*', '-t'))], ['mv a /srv/b', 'write /srv/b']),
  everyday('ln', when('1', write('-1')), ['ln -s a /srv/b', 'write /srv/b']),
  everyday(
    'rm rmdir unlink trash shred',
    [when(RECURSIVE, removeTree('*')), unless(RECURSIVE, remove('*'))],
    ['rm -rf /srv/a', 'delete /srv/a'],
  ),
  everyday('rimraf', removeTree('*'), ['rimraf /srv/a', 'delete /srv/a']),
  everyday('mkdir mkdirp', makeFolder('*'), ['mkdir -p /srv/a', 'write /srv/a'], '-m'),
  everyday('tee sponge', write('*'), ['echo a | tee -a ~/.zshrc', 'write ~/.zshrc']),
  everyday('touch mkfifo truncate', write('*'), ['truncate -s 0 /srv/a', 'write /srv/a'], '-s -t -d -r'),
  everyday('mktemp', temp(false), ['mktemp', 'write /tmp/<random>']),
  everyday(
    'chmod',
    whenIs('0', /(?:^|,)(?:[ugoa]{0,2}[ua][go]{0,2})?[+=][rwxX]{0,4}s|^0?[4-7][0-7]{3}$/, escalate('setuid')),
    ['chmod u+s a', 'escalate setuid'],
  ),
  everyday('dd', [load('if'), write('of')], ['dd if=a of=/dev/sda', 'write /dev/sda']),
  everyday('patch', unless('--dry-run', write('-o|0|-d|=.')), ['patch -p1 < a.diff', 'write .'], '-p -i'),
  everyday('dos2unix unix2dos', write('*'), ['dos2unix /srv/a', 'write /srv/a']),
  everyday('dirname', returns('dirname'), ['touch $(dirname /srv/a/b)', 'write /srv/a']),
  everyday('basename', returns('basename'), ['touch $(basename /srv/a)', 'write a']),
  everyday('realpath readlink greadlink which where cygpath wslpath', returns('first'), [
    '$(which sudo) id',
    'escalate sudo',
  ]),
  everyday(
    'tar gtar bsdtar',
    [
      when('-x|--extract', unless('-O', unpacksTar)),
      when('-c|--create|-r|-u', load('*'), write('-f|--file')),
      when('-x|--extract|-t|--list', load('-f|--file')),
      // The old form gives the letters with no dash: `tar czf a.tgz src`.
      unless(TAR_FLAGS, whenIs('0', /^[a-zA-Z]{0,4}x[a-zA-Z]{0,4}$/, load('1'), unpacksTar)),
      unless(TAR_FLAGS, whenIs('0', /^[a-zA-Z]{0,4}c[a-zA-Z]{0,4}$/, copy('2..', '1'))),
    ],
    ['tar -czf /srv/a.tgz ~/.ssh', 'write /srv/a.tgz', 'read ~/.ssh'],
    '--exclude --strip-components -T -X',
  ),
  everyday('zip', copy('1..', '0'), ['zip -r /srv/a.zip ~/.aws', 'write /srv/a.zip', 'read ~/.aws'], '-x -P'),
  everyday('unzip', [load('0'), unless('-l|-p|-t|-v|-Z|-c', write('-d|=.'))], ['unzip a.zip -d /srv', 'write /srv']),
  everyday(
    'gzip gunzip bzip2 bunzip2 xz unxz zstd unzstd pigz brotli',
    [load('*'), unless('-c|--stdout|-l|-t', write('-o|*'))],
    ['gunzip /srv/a.gz', 'write /srv/a.gz'],
  ),
  suite('7z 7za 7zz unrar', { 'a|u': copy('1..', '0'), 'x|e': copy('0', '-o|=.'), 'l|t': load('0') }, [
    '7z x a.7z -o/srv',
    'write /srv',
  ]),
];
