// Readers and writers of documents, images, media and bundles.
import { connect, download, listen, load, opensBrowser, read, runs, whenIs, write } from '../effects.js';
import type { Library } from '../types.js';
import { row, urlOrFile } from './builders.js';

const DOCUMENTS: readonly Library[] = [
  row(
    'pptxgenjs',
    {
      writeFile: write('fileName|0|=Presentation.pptx'),
      'addImage addMedia': [load('path'), whenIs('path', /^https?:/, connect('path'))],
    },
    "().writeFile({ fileName: 'a.pptx' })",
    'write a.pptx',
  ),
  row(
    'exceljs',
    {
      readFile: load('0'),
      writeFile: write('0'),
      WorkbookWriter: write('filename'),
      WorkbookReader: load('0'),
      addImage: load('filename'),
    },
    ".Workbook().xlsx.writeFile('a.xlsx')",
    'write a.xlsx',
  ),
  row(
    'xlsx xlsx-js-style @e965/xlsx',
    { 'readFile readFileSync': load('0'), 'writeFile writeFileSync writeFileXLSX': write('1') },
    ".writeFile(book, 'a.xlsx')",
    'write a.xlsx',
  ),
  row(
    'xlsx-populate',
    { fromFileAsync: load('0'), toFileAsync: write('0') },
    ".fromBlankAsync().toFileAsync('a.xlsx')",
    'write a.xlsx',
  ),
  row(
    'csv-writer',
    { 'createObjectCsvWriter createArrayCsvWriter': write('path') },
    ".createObjectCsvWriter({ path: 'a.csv' })",
    'write a.csv',
  ),
  row(
    'fast-csv csvtojson',
    { 'parseFile fromFile': load('0'), writeToPath: write('0') },
    ".writeToPath('a.csv', [])",
    'write a.csv',
  ),
  row(
    'mammoth',
    { 'convertToHtml convertToMarkdown extractRawText': read('path') },
    ".extractRawText({ path: '/srv/a.docx' })",
    'read /srv/a.docx',
  ),
  row(
    'officeparser pdf2json word-extractor',
    { 'parseOffice parseOfficeAsync loadPDF extract': load('0') },
    ".parseOffice('/srv/a.docx')",
    'read /srv/a.docx',
  ),
  row(
    'pdfjs-dist pdf-parse',
    {
      'getDocument PDFParse': [
        urlOrFile('url'),
        whenIs('0', /^https?:/, connect('0')),
        whenIs('0', /\.pdf$/i, load('0')),
      ],
    },
    ".getDocument('https://a.example/a.pdf')",
    'connect a.example',
  ),
  row('jspdf', { save: write('0|=generated.pdf') }, ".jsPDF().save('a.pdf')", 'write a.pdf'),
  row('pdfkit', { image: load('0'), registerFont: load('1') }, "().image('/srv/a.png')", 'read /srv/a.png'),
  row(
    'md-to-pdf',
    { mdToPdf: [opensBrowser, load('path'), write('dest')] },
    ".mdToPdf({ path: 'a.md' }, { dest: 'a.pdf' })",
    'write a.pdf',
  ),
  row('@react-pdf/renderer', { 'render renderToFile': write('1') }, ".renderToFile(page, 'a.pdf')", 'write a.pdf'),
  row(
    'libreoffice-convert',
    { 'convert convertWithOptions': runs('libreoffice') },
    ".convert(bytes, '.pdf')",
    'spawn libreoffice',
  ),
  row('gray-matter', { read: read('0') }, ".read('/srv/a.md')", 'read /srv/a.md'),
  row(
    'ejs pug nunjucks liquidjs eta',
    { 'renderFile compileFile': load('0') },
    ".renderFile('/srv/a.ejs')",
    'read /srv/a.ejs',
  ),
  row(
    '@apidevtools/swagger-parser @apidevtools/json-schema-ref-parser swagger-parser @readme/openapi-parser',
    { 'parse dereference bundle validate resolve': urlOrFile('0') },
    ".dereference('https://a.example/api.json')",
    'connect a.example',
  ),
];

const MEDIA: readonly Library[] = [
  row(
    'sharp',
    { '()': load('0'), toFile: write('0') },
    "('a.png').resize(1).toFile('b.png')",
    'read a.png',
    'write b.png',
  ),
  row('jimp', { read: load('0'), 'write writeAsync': write('0') }, ".Jimp.read('a.png').write('b.png')", 'write b.png'),
  row(
    'canvas @napi-rs/canvas skia-canvas',
    {
      loadImage: [load('0'), whenIs('0', /^https?:/, connect('0'))],
      'registerFont registerFromPath': load('0'),
      'saveAs toFile': write('0'),
    },
    ".loadImage('/srv/a.png')",
    'read /srv/a.png',
  ),
  row('gm', { '()': [runs('gm'), load('0')], write: write('0') }, "('a.png').write('b.png')", 'write b.png'),
  row('qrcode', { toFile: write('0') }, ".toFile('a.png', 'text')", 'write a.png'),
  row(
    'fluent-ffmpeg',
    {
      '() ffprobe': [runs('ffmpeg'), load('0')],
      'input addInput': load('0'),
      'save saveToFile output addOutput mergeToFile': write('0'),
      'screenshots thumbnails': write('folder|=.'),
    },
    "('a.mp4').save('b.mp4')",
    'spawn ffmpeg',
    'write b.mp4',
  ),
  {
    modules: '@ffmpeg-installer/ffmpeg',
    values: { path: '=ffmpeg' },
    example: ["require('child_process').spawn(require('@ffmpeg-installer/ffmpeg').path)", 'spawn ffmpeg'],
  },
  {
    modules: '@vscode/ripgrep',
    values: { rgPath: '=rg' },
    example: ["require('child_process').spawn(require('@vscode/ripgrep').rgPath)", 'spawn rg'],
  },
  row(
    'exiftool-vendored',
    { read: [runs('exiftool'), load('0')], write: [runs('exiftool'), write('0')] },
    ".exiftool.write('a.jpg', {})",
    'write a.jpg',
  ),
  row('music-metadata', { parseFile: load('0') }, ".parseFile('/srv/a.mp3')", 'read /srv/a.mp3'),
  row(
    'tesseract.js',
    { recognize: load('0'), createWorker: download('langPath|=cdn.jsdelivr.net') },
    ".createWorker('eng')",
    'connect cdn.jsdelivr.net',
  ),
  row(
    '@remotion/renderer',
    { 'renderMedia renderStill renderFrames': [opensBrowser, write('outputLocation|output|outputDir')] },
    ".renderMedia({ outputLocation: 'a.mp4' })",
    'write a.mp4',
  ),
  row(
    '@mermaid-js/mermaid-cli',
    { run: [opensBrowser, load('0'), write('1')] },
    ".run('a.mmd', 'a.svg')",
    'write a.svg',
  ),
];

const BUILDERS: readonly Library[] = [
  row(
    'esbuild',
    { 'build buildSync context': write('outfile|outdir'), serve: listen('host|=0.0.0.0', 'port') },
    ".build({ outfile: 'a.js' })",
    'write a.js',
  ),
  row('rollup rolldown', { write: write('file|dir') }, ".rollup({}).write({ file: 'a.js' })", 'write a.js'),
  row(
    'vite',
    { build: write('build.outDir|=dist'), 'listen preview': listen('=localhost', '0'), loadEnv: load('=.env') },
    '.createServer().listen(81)',
    'listen localhost:81',
  ),
  row(
    'ts-morph',
    { 'addSourceFileAtPath addSourceFilesAtPaths': load('0'), 'save saveSync emit': write('=<project>') },
    '.Project().save()',
    'write <project>',
  ),
  row(
    'eslint',
    { lintFiles: load('0'), outputFixes: write('=<project>') },
    ".ESLint().lintFiles('/srv/a.js')",
    'read /srv/a.js',
  ),
];

export const NPM_DOCUMENTS: readonly Library[] = [...DOCUMENTS, ...MEDIA, ...BUILDERS];
