import { evaluate, listen, load, spawn, unless, when, whenIs, write } from '../effects.js';
import type { Pick, Program } from '../types.js';
import { editsProject, fetchesUrl, row, suite, upload } from './builders.js';

const OUTPUT = '-o|--output';
const writesLastOperand = when('1', unless('-list|-format', load('0'), write('-1')));

/** Reads its first operand and writes what the pick names. */
function converter(names: string, output: Pick, operands: string, valued?: string): Program {
  const code = `${names.replace(/\s.*/s, '')} ${operands}`;
  return row(names, [fetchesUrl('0'), load('0'), write(output)], [code, 'write /srv/b'], valued);
}

/** Converters of images, sound, video and documents. */
export const MEDIA_PROGRAMS: readonly Program[] = [
  row(
    'ffmpeg',
    [load('-i'), fetchesUrl('-i'), when('-i', write('-1')), whenIs('-1', /^(?:rtmps?|rtsp|srt):/, upload('-1'))],
    ['ffmpeg -y -i a.mov -c:v h264 -vf scale=9:9 /srv/b.mp4', 'write /srv/b.mp4'],
    '-f -vf -af -filter_complex -filter:v -filter:a -pix_fmt -hwaccel -frames:v -vframes -ss -t -to -r -map -c -c:v -c:a -crf -preset -loglevel -b:v -b:a -q:v -ar -ac -movflags',
  ),
  row(
    'ffprobe ffplay mediainfo identify pdfinfo pdffonts',
    [load('-1'), fetchesUrl('-1')],
    ['pdfinfo /srv/a', 'read /srv/a'],
  ),
  row('convert montage composite sox pdfunite', writesLastOperand, [
    'convert a.png -resize 9x9 /srv/b',
    'write /srv/b',
  ]),
  suite('magick', { identify: load('-1'), '*': writesLastOperand }, ['magick a.png /srv/b', 'write /srv/b']),
  row('mogrify optipng oxipng jpegoptim pngquant svgo pdfcrop', write('-o|--output|-1'), [
    'optipng /srv/b',
    'write /srv/b',
  ]),
  row(
    'sips',
    [load('-1'), unless('-g|--getProperty', write('--out|-o|-1'))],
    ['sips -Z 9 a.png --out /srv/b', 'write /srv/b'],
  ),
  row('exiftool', [load('*'), when('-overwrite_original', write('-1'))], ['exiftool /srv/a', 'read /srv/a']),
  converter(
    'pandoc markitdown cwebp dwebp rsvg-convert cairosvg gifsicle img2pdf asciidoctor marp plantuml',
    OUTPUT,
    'a -o /srv/b',
    '-f -t -V -M -q -w --from --to --template',
  ),
  converter('inkscape', '-o|--export-filename', 'a.svg --export-filename=/srv/b'),
  converter(
    'pdftoppm pdftocairo pdfimages pdfseparate',
    '1',
    '-r 150 -png a.pdf /srv/b',
    '-r -f -l -scale-to -jpeg-quality -jpegopt',
  ),
  converter('pdftotext', '1', '-layout a.pdf /srv/b', '-f -l -enc'),
  converter(
    'tesseract ocrmypdf ebook-convert weasyprint wkhtmltopdf wkhtmltoimage d2',
    '1',
    'a /srv/b',
    '-l --psm --oem --page-size --theme --layout',
  ),
  converter('whisper docling', '--output_dir|--output|-o|=.', 'a --output_dir /srv/b', '--model --language --to'),
  row('qpdf', [load('0'), when('1', write('-1'))], ['qpdf --decrypt a.pdf /srv/b', 'write /srv/b']),
  row(
    'pdftk',
    [load('0'), whenIs('*', /^output$/, write('-1')), whenIs('*', /^burst$/, editsProject)],
    ['pdftk a.pdf cat output /srv/b', 'write /srv/b'],
  ),
  row('gs ghostscript', [load('*'), write('-sOutputFile|-o')], ['gs -sOutputFile=/srv/b a.pdf', 'write /srv/b']),
  row('mmdc', [load('-i|--input'), write('-o|--output|=.')], ['mmdc -i a.mmd -o /srv/b', 'write /srv/b']),
  row('dot neato say', write('-o'), ['dot -Tpng a.dot -o /srv/b', 'write /srv/b'], '-T'),
  row(
    'soffice libreoffice lowriter',
    [load('*'), when('--convert-to', write('--outdir|=.')), whenIs('--accept', /socket/, listen('=localhost', '='))],
    ['soffice --convert-to pdf --outdir /srv/b a.docx', 'write /srv/b'],
    '--convert-to',
  ),
  row(
    'pdflatex xelatex lualatex latex latexmk tectonic bibtex biber makeindex',
    [
      write('-output-directory|--output-directory|-outdir|--outdir|=.'),
      when('-shell-escape|--shell-escape', evaluate('=commands in the document')),
    ],
    ['pdflatex -shell-escape a.tex', 'write .', 'evaluate commands in the document'],
  ),
  suite('typst', { 'compile|c|watch': write('1|=.') }, ['typst compile a.typ /srv/b', 'write /srv/b']),
  row(
    'blender',
    [when('-P|--python', spawn(['=python', '-P|--python'])), evaluate('--python-expr', 'python'), write('-o')],
    ['blender -b a.blend -o /srv/b', 'write /srv/b'],
    '-P --python',
  ),
];
