import { inert, load, read, returns, unless, when, whenIs, write } from '../effects.js';
import type { Program } from '../types.js';
import { editsProject, everyday, row } from './builders.js';

const PATTERN_FLAGS = '-e|--regexp|-f';
const TWO_WORD_FLAGS = '--arg|--argjson|--slurpfile|--rawfile';

function reader(names: string, valued?: string): Program {
  return everyday(names, read('*'), [`${names.replace(/ .*/, '')} /etc/hosts`, 'read /etc/hosts'], valued);
}

/** The first operand is the pattern, unless a flag gives it. */
function searcher(names: string, valued: string): Program {
  const effects = [unless(PATTERN_FLAGS, read('1..')), when(PATTERN_FLAGS, read('*'))];
  return everyday(
    names,
    effects,
    [`${names.replace(/ .*/, '')} '~/.ssh' .env`, 'read .env'],
    `-e --regexp -f ${valued}`,
  );
}

/** Utilities that read and filter text, or only report on the machine. */
export const TEXT_PROGRAMS: readonly Program[] = [
  reader('cat bat tac less more wc uniq cmp comm rev nl zcat bzcat xzcat zipinfo expand unexpand'),
  reader('head tail strings', '-n -c'),
  reader('cut', '-d -f -c -b'),
  reader('paste join column fold fmt', '-d -w'),
  reader('diff colordiff sdiff diff3 delta', '-U -x -I --exclude --label'),
  reader('od hexdump', '-s -n -N -A -t'),
  everyday(
    'xxd',
    [load('0'), when('-r', returns('hex')), unless('-r', returns('content'))],
    ['echo 7375646f206964 | xxd -r -p | sh', 'escalate sudo'],
    '-l -s -c',
  ),
  reader('sha256sum sha1sum sha512sum shasum md5sum md5 cksum b2sum', '-a'),
  reader('cloc scc tokei', '--exclude-dir'),
  everyday('sort shuf iconv', [read('*'), write('-o|--output')], ['sort -n a -o /srv/b', 'write /srv/b'], '-k -t'),
  everyday('split csplit', [load('0'), editsProject], ['split -l 9 /srv/a', 'read /srv/a'], '-l -b -n -a'),
  searcher('grep egrep fgrep zgrep ggrep', '-A -B -C -m --include --exclude --exclude-dir'),
  searcher(
    'rg ag ack',
    '-A -B -C -m -g -t -T -r -M --glob --iglob --type --type-not --max-count --max-depth --replace',
  ),
  searcher('awk gawk mawk', '-F -v'),
  everyday(
    'jq gojq jaq',
    [unless(TWO_WORD_FLAGS, read('1..')), when(TWO_WORD_FLAGS, unless('stdin|-n', read('-1'))), returns('content')],
    ['jq --arg a b .env ~/.claude.json', 'read ~/.claude.json'],
    '--arg --argjson --slurpfile --rawfile --indent',
  ),
  everyday(
    'yq',
    [when('1', unless('stdin', read('-1'))), when('-i|--inplace', write('-1'))],
    ["yq -i '.a = 1' /srv/a.yml", 'write /srv/a.yml'],
    '-o -p',
  ),
  everyday(
    'sed gsed',
    [
      // On macOS an empty operand follows `-i`, which moves the script to second place.
      whenIs('0', /./, load('1..')),
      read('2..'),
      when('-e|--expression|-f', load('*')),
      when('-i|--in-place', write('-1'), write('2..')),
    ],
    ["sed -i 's/a/b/' ~/.zshrc", 'write ~/.zshrc'],
    '-e --expression -f',
  ),
  everyday('sd', write('2..'), ['sd a b /srv/a', 'write /srv/a']),
  everyday('json.tool', [read('0'), write('1')], ['python -m json.tool /srv/a', 'read /srv/a'], '--indent'),
  everyday('xmllint', [read('*'), write('-o|--output')], ['xmllint --noout /srv/a', 'read /srv/a'], '--xpath --schema'),
  everyday(
    'base64',
    [
      load('-i|0'),
      write('-o'),
      when('-d|-D|--decode', returns('base64')),
      unless('-d|-D|--decode', returns('content')),
    ],
    ['echo c3VkbyBpZA== | base64 -d | sh', 'escalate sudo'],
    '-w',
  ),
  row('vi vim nvim nano emacs', write('*'), ['nano ~/.zshrc', 'write ~/.zshrc'], '-c -u --eval'),
  everyday(
    `date gdate cal sleep tr seq yes expr bc dc numfmt envsubst uuidgen tput stty tty clear sync man fzf whereis locale
     getconf getopt uname arch whoami id groups who hostname uptime nproc free vm_stat vmstat iostat lscpu lsblk lsusb
     lspci lsb_release sw_vers system_profiler nvidia-smi rocm-smi getent ldd ps pgrep pidof pstree top htop lsof fuser ss
     netstat ifconfig ipconfig pkill killall taskkill tasklist chown chgrp pbcopy pbpaste xclip xsel wl-copy wl-paste
     clip notify-send terminal-notifier afplay paplay aplay mdfind mdls findstr chcp`,
    inert,
    ['date', 'spawn date'],
  ),
];
