// Readers and writers of documents, images, sound and video.
import { load, open, runs, write } from '../effects.js';
import type { Library } from '../types.js';
import { fetchesIfUrl, fetchesIfWritten, files, loads, loadsOrFetches, reaches, saves } from './rows.js';

export const PYTHON_DOCUMENTS: readonly Library[] = [
  files('pypdf PyPDF2 PyPDF4 pdfrw', 'PdfReader PdfFileReader', 'write', {
    'PdfWriter.append PdfMerger.append': loads('0'),
  }),
  files('fitz pymupdf', 'open Document', 'save ez_save writePNG pil_save'),
  files('pdfplumber pikepdf pypdfium2', 'open PdfDocument', 'save'),
  files(
    'pdfminer pymupdf4llm camelot tabula textract docx2txt mammoth tika',
    'extract_text extract_pages to_markdown read_pdf process from_file',
    '',
  ),
  files('reportlab', 'ImageReader Image drawImage', 'Canvas SimpleDocTemplate BaseDocTemplate', {
    drawToFile: saves('1'),
    TTFont: loads('1'),
  }),
  files('fpdf', 'image', 'output'),
  files('docx docxtpl docxcompose pptx odf', 'Document DocxTemplate Presentation add_picture load', 'save'),
  files('openpyxl xlrd xlwt pyxlsb xlwings python_calamine', 'load_workbook open_workbook Book from_path', 'save'),
  files('xlsxwriter', '', 'Workbook'),
  files('ebooklib', 'read_epub', 'write_epub'),
  files('nbformat', 'read', '', { write: saves('1|fp') }),
  files('frontmatter toml', 'load', '', { dump: saves('1') }),
  files('omegaconf configobj', 'load ConfigObj', '', { save: saves('1|f') }),
  files('jinja2 mako', 'FileSystemLoader', 'dump'),
  files('extract_msg olefile magic filetype exifread piexif mutagen', 'Message OleFileIO from_file guess File MP3', ''),
  files('gitignorefile gitignore_parser', 'parse parse_gitignore', ''),
  files('yara', 'match', 'save', { compile: load('filepath') }),
  {
    modules: 'weasyprint',
    calls: { HTML: [loadsOrFetches('0|filename'), fetchesIfUrl('url')], 'write_pdf write_png': saves('0|target') },
    example: ["import weasyprint\nweasyprint.HTML(string='a').write_pdf('/srv/a.pdf')", 'write /srv/a.pdf'],
  },
  {
    modules: 'pdfkit imgkit',
    calls: {
      'from_string from_file': [runs('wkhtmltopdf'), saves('1|output_path')],
      from_url: [runs('wkhtmltopdf'), fetchesIfUrl('0|url'), saves('1|output_path')],
    },
    example: ["import pdfkit\npdfkit.from_string('a', '/srv/a.pdf')", 'write /srv/a.pdf'],
  },
  {
    modules: 'pdf2image',
    calls: {
      convert_from_path: [loads('0|pdf_path'), write('output_folder')],
      convert_from_bytes: write('output_folder'),
      save: saves('0'),
    },
    example: ["import pdf2image\npdf2image.convert_from_path('a.pdf')[0].save('/srv/a.png')", 'write /srv/a.png'],
  },
  {
    modules: 'pypandoc',
    calls: {
      convert_file: [runs('pandoc'), loads('0|source_file'), write('outputfile')],
      convert_text: [runs('pandoc'), write('outputfile')],
    },
    example: ["import pypandoc\npypandoc.convert_text('a', 'pdf', outputfile='/srv/a.pdf')", 'write /srv/a.pdf'],
  },
  {
    modules: 'docx2pdf ocrmypdf',
    calls: { 'convert ocr': [loads('0'), write('1|0')] },
    example: ["import docx2pdf\ndocx2pdf.convert('a.docx', '/srv/a.pdf')", 'write /srv/a.pdf'],
  },
  {
    modules: 'markitdown docling unstructured',
    calls: {
      'convert convert_local convert_all partition partition_pdf partition_html partition_docx':
        loadsOrFetches('0|source|filename|url'),
      'convert_uri convert_url': [load('0'), { kind: 'fact', action: 'connect', target: '0|uri|url' }],
      'save_as_markdown save_as_json save_as_html': saves('0'),
    },
    example: ["from markitdown import MarkItDown\nMarkItDown().convert('https://a.example/b')", 'connect a.example'],
  },
  files('PIL', 'open truetype', 'save'),
  files('cv2', 'imread VideoCapture CascadeClassifier', 'imwrite VideoWriter'),
  files(
    'imageio skimage tifffile',
    'mimread get_reader TiffFile',
    'imwrite imsave mimsave mimwrite get_writer TiffWriter',
    { imread: loadsOrFetches('0|uri') },
  ),
  files('wand', '', 'save', { Image: load('filename') }),
  files('qrcode segno barcode svgwrite drawsvg', '', 'save saveas save_svg save_png'),
  {
    modules: 'cairosvg',
    calls: { 'svg2png svg2pdf svg2ps svg2svg': [loadsOrFetches('url'), saves('write_to')] },
    example: ["import cairosvg\ncairosvg.svg2png(url='a.svg', write_to='/srv/a.png')", 'write /srv/a.png'],
  },
  {
    modules: 'pytesseract',
    calls: { 'image_to_string image_to_data image_to_boxes image_to_osd image_to_pdf_or_hocr': runs('tesseract') },
    example: ["import pytesseract\npytesseract.image_to_string('a.png')", 'spawn tesseract'],
  },
  files('easyocr paddleocr ultralytics', 'readtext ocr YOLO', ''),
  files('matplotlib pylab seaborn mpl_toolkits plotnine wordcloud', 'imread', 'savefig imsave PdfPages save to_file', {
    load_dataset: reaches('raw.githubusercontent.com', 'seaborn'),
  }),
  files(
    'plotly altair folium pyvis pyecharts pygal',
    '',
    'write_html write_image write_json save save_graph render_to_file',
  ),
  files('bokeh', '', 'output_file', { 'save export_png export_svg': write('filename|1') }),
  {
    modules: 'graphviz pydot pygraphviz diagrams',
    calls: {
      'render draw write_png write_svg write_pdf': [runs('graphviz'), write('outfile|0|filename|directory|=.')],
      pipe: runs('graphviz'),
      save: write('0|filename'),
      Diagram: [runs('graphviz'), write('filename|=.')],
    },
    example: ["import graphviz\ngraphviz.Digraph().render('/srv/a')", 'write /srv/a'],
  },
  files('moviepy', 'VideoFileClip AudioFileClip ImageClip', 'write_videofile write_audiofile write_gif save_frame'),
  files('pydub', 'from_file from_mp3 from_wav', 'export'),
  files('soundfile librosa torchaudio mido pretty_midi pysrt', 'read load MidiFile open', 'write save'),
  {
    modules: 'av',
    calls: { open: [open('0|file', '1|mode'), fetchesIfWritten('0|file')] },
    example: ["import av\nav.open('/srv/a.mp4', 'w')", 'write /srv/a.mp4'],
  },
  {
    modules: 'ffmpeg',
    calls: {
      input: loadsOrFetches('0'),
      probe: [runs('ffmpeg'), loads('0')],
      output: write('filename|-1'),
      'run run_async execute': runs('ffmpeg'),
    },
    example: ["import ffmpeg\nffmpeg.input('a.mp4').output('/srv/b.mp4').run()", 'write /srv/b.mp4', 'spawn ffmpeg'],
  },
  files('trimesh ezdxf meshio stl', 'load load_mesh readfile read from_file', 'export saveas save'),
  {
    modules: 'bpy',
    calls: {
      'save_as_mainfile save_render gltf fbx obj_export stl_export': write('filepath'),
      'open_mainfile images.load': load('filepath|0'),
    },
    example: ["import bpy\nbpy.ops.wm.save_as_mainfile(filepath='/srv/a.blend')", 'write /srv/a.blend'],
  },
];
