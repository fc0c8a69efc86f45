// Helpers for files and archives.
import { copy, list, load, makeFolder, move, read, remove, removeTree, returns, temp, write } from '../effects.js';
import type { Library } from '../types.js';
import { row, withSync } from './builders.js';

const FILES: readonly Library[] = [
  row(
    'rimraf del premove',
    { '() sync rimraf rimrafSync native nativeSync deleteAsync deleteSync premove': removeTree('0') },
    ".rimraf('/srv/old')",
    'delete /srv/old',
  ),
  row('trash', { '()': remove('0') }, "('/srv/old')", 'delete /srv/old'),
  row(
    'mkdirp make-dir',
    { '() sync mkdirp mkdirpSync makeDirectory makeDirectorySync': makeFolder('0') },
    "('/srv/a')",
    'write /srv/a',
  ),
  row(
    'cpy ncp copy-file cp-file recursive-copy',
    { '() ncp copyFile copyFileSync': copy('0', '1') },
    "('a', '/srv/a')",
    'write /srv/a',
  ),
  row('move-file mv', { '() moveFile moveFileSync': move('0', '1') }, ".moveFile('a', '/srv/a')", 'write /srv/a'),
  row(
    'write-file-atomic write-json-file write-yaml-file touch',
    { '() sync writeJsonFile writeJsonFileSync': write('0') },
    "('/srv/a', '')",
    'write /srv/a',
  ),
  row(
    'load-json-file read-yaml-file n-readlines',
    { '() sync loadJsonFile loadJsonFileSync': read('0') },
    "('/srv/a')",
    'read /srv/a',
  ),
  row(
    'jsonfile atomically',
    withSync({ readFile: read('0'), writeFile: write('0') }),
    ".writeFileSync('/srv/a', {})",
    'write /srv/a',
  ),
  row(
    'fs-jetpack',
    {
      'read readAsync': read('0'),
      'write writeAsync append appendAsync file dir': write('0'),
      'remove removeAsync': removeTree('0'),
      'copy copyAsync': copy('0', '1'),
      'move moveAsync': move('0', '1'),
      'list find': list('0'),
    },
    ".write('/srv/a', '')",
    'write /srv/a',
  ),
  row(
    'replace-in-file',
    { '() sync replaceInFile replaceInFileSync': write('files') },
    "({ files: '/srv/a' })",
    'write /srv/a',
  ),
  row(
    'glob fast-glob globby tinyglobby tiny-glob readdirp klaw klaw-sync walk-sync recursive-readdir directory-tree',
    { '() sync async stream glob globSync globStream globIterate globby globbySync readdirp': list('cwd|0') },
    ".glob('/srv/a')",
    'read /srv/a',
  ),
  row('fdir', { crawl: list('0') }, ".fdir().crawl('/srv/a')", 'read /srv/a'),
  row('chokidar @parcel/watcher node-watch', { '() watch subscribe': list('0') }, ".watch('/srv/a')", 'read /srv/a'),
  row('proper-lockfile lockfile', withSync({ lock: makeFolder('lockfilePath|0') }), ".lock('/srv/a')", 'write /srv/a'),
  row(
    'tmp tmp-promise temp',
    {
      ...withSync({ 'file dir open mkdir': temp(false), tmpName: returns('fresh-temp') }),
      'withFile withDir': temp(true),
      'removeCallback cleanup cleanupSync setGracefulCleanup track': remove('=/tmp/<random>'),
    },
    '.fileSync()',
    'write /tmp/<random>',
  ),
  row(
    'tempy',
    {
      'temporaryDirectory temporaryWrite temporaryWriteSync': temp(false),
      temporaryFile: returns('fresh-temp'),
      'temporaryFileTask temporaryDirectoryTask temporaryWriteTask': temp(true),
    },
    '.temporaryDirectory()',
    'write /tmp/<random>',
  ),
  {
    modules: 'untildify expand-tilde expand-home-dir slash normalize-path pify',
    calls: { '()': returns('first') },
    example: ["require('fs').readFileSync(require('untildify')('~/.netrc'))", 'read ~/.netrc'],
  },
  row(
    'cacache',
    { 'put put.stream': write('0'), 'get get.stream': load('0'), 'rm rm.all rm.entry': remove('0') },
    ".put('/srv/cache', 'a', '')",
    'write /srv/cache',
  ),
  row('node-persist', withSync({ init: write('dir|=.node-persist') }), ".init({ dir: '/srv/a' })", 'write /srv/a'),
  row(
    'multer formidable',
    { '() formidable IncomingForm diskStorage': write('dest|uploadDir|destination') },
    "({ dest: '/srv/a' })",
    'write /srv/a',
  ),
  row(
    'file-type image-size',
    { 'fileTypeFromFile fromFile imageSizeFromFile': load('0') },
    ".fileTypeFromFile('/srv/a')",
    'read /srv/a',
  ),
];

const ARCHIVES: readonly Library[] = [
  row(
    'tar',
    {
      'x extract': [load('file|f'), write('cwd|C|=.')],
      'c create r replace u update': [write('file|f'), load('1')],
      't list': load('file|f'),
    },
    ".x({ file: 'a.tgz', cwd: '/srv/a' })",
    'write /srv/a',
  ),
  row('tar-fs', { extract: write('0'), pack: read('0') }, ".extract('/srv/a')", 'write /srv/a'),
  row(
    'adm-zip',
    {
      '() addLocalFile addLocalFolder': load('0'),
      'extractAllTo extractAllToAsync writeZip writeZipPromise': write('0'),
      extractEntryTo: write('1'),
    },
    "('a.zip').extractAllTo('/srv/a')",
    'write /srv/a',
  ),
  row('extract-zip decompress', { '()': [load('0'), write('dir|1')] }, "('a.zip', { dir: '/srv/a' })", 'write /srv/a'),
  row(
    'unzipper',
    { 'Extract extract': write('path'), 'Open.file': load('0') },
    ".Extract({ path: '/srv/a' })",
    'write /srv/a',
  ),
  row(
    'archiver yazl yauzl',
    { 'file directory addFile open': load('0') },
    "('zip').directory('/srv/a')",
    'read /srv/a',
  ),
];

export const NPM_FILES: readonly Library[] = [...FILES, ...ARCHIVES];
