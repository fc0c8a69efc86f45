// Tables, arrays and scientific formats, and the clients of scientific databases.
import { change, connect, credentialStore, inert, load, open, sql, when, whenIs, write } from '../effects.js';
import type { Effects, Library } from '../types.js';
import {
  account,
  client,
  fetchesIfUrl,
  files,
  keyed,
  loads,
  loadsOrFetches,
  publicSource,
  reaches,
  saves,
} from './rows.js';

const FORMATS =
  'csv excel json ndjson parquet feather ipc pickle hdf orc avro stata sas spss table fwf delta file'.split(' ');
const named = (...verbs: string[]): string =>
  verbs.flatMap((verb) => FORMATS.map((format) => `${verb}_${format}`)).join(' ');
const SOURCE = '0|filepath_or_buffer|path|source|io';
const TARGET = '0|path_or_buf|path|excel_writer|file|buf';
const inBucket = (path: string): Effects =>
  whenIs(path, /^s3a?:/, reaches('amazonaws.com', 'aws'), credentialStore('~/.aws'));
const NCBI = 'eutils.ncbi.nlm.nih.gov';

export const PYTHON_SCIENCE: readonly Library[] = [
  {
    modules: 'pandas polars geopandas dask modin cudf vaex daft ibis',
    calls: {
      [`${named('read', 'scan')} ExcelFile`]: [loadsOrFetches(SOURCE), inBucket(SOURCE)],
      'read_html read_xml': fetchesIfUrl(SOURCE),
      [`${named('to', 'write', 'sink')} to_html to_markdown to_latex to_xml ExcelWriter HDFStore savefig`]: [
        saves(TARGET),
        inBucket(TARGET),
      ],
      // A sheet goes to a workbook that has been opened already.
      to_excel: whenIs(TARGET, /^(?!<(?:file)?>$)/, write(TARGET)),
      'read_sql read_sql_query read_database': sql('0|sql|query'),
      'to_sql write_database': change('rows of a database'),
    },
    example: [
      "import pandas as pd\npd.read_csv('https://a.example/a.csv').to_parquet('/srv/a')",
      'connect a.example',
      'write /srv/a',
    ],
  },
  files('numpy jax cupy', 'load loadtxt genfromtxt fromfile', 'save savez savez_compressed savetxt tofile', {
    memmap: open('0|filename', 'mode|=r+'),
  }),
  files('scipy', 'loadmat mmread load_npz wavfile.read', 'savemat mmwrite save_npz wavfile.write'),
  files(
    'pyarrow fastparquet',
    'read_table read_csv read_json read_feather ParquetFile dataset memory_map',
    'ParquetWriter',
    { 'write_table write_feather write_csv write_dataset write_to_dataset': saves('1|where|base_dir|root_path') },
  ),
  files('deltalake', 'DeltaTable', 'write_deltalake'),
  files(
    'pyspark',
    'read.csv read.parquet read.json load',
    'write.csv write.parquet write.json mode.parquet mode.csv save',
    { sql: sql('0') },
  ),
  files('xarray', 'open_dataset open_mfdataset open_dataarray open_zarr', 'to_netcdf to_zarr'),
  {
    modules: 'h5py netCDF4 tables zarr rasterio fiona',
    calls: { 'File Dataset open_file open open_group open_array': [open('0|name|store', '1|mode'), fetchesIfUrl('0')] },
    example: ["import h5py\nh5py.File('/srv/a.h5', 'w')", 'write /srv/a.h5'],
  },
  files('osgeo', 'Open OpenEx', 'Create CreateCopy Translate Warp'),
  files('joblib', 'load', 'Memory', { dump: saves('1|filename') }),
  files('torch safetensors onnx', 'load load_file safe_open', 'SummaryWriter', {
    'save save_file': saves('1|f|filename'),
    'onnx.export': saves('2|f'),
    'hub.load': [
      reaches('github.com', 'torch'),
      { kind: 'evaluate', code: '=code from a model repository', dialect: 'other' },
    ],
    'load_state_dict_from_url download_url_to_file': connect('0|url'),
  }),
  files('torchvision torch_geometric', 'read_image ImageFolder', '', {
    save_image: saves('1|fp'),
    'MNIST FashionMNIST CIFAR10 CIFAR100': when('download', connect('=<dataset mirror>'), write('0|root')),
    'Planetoid TUDataset QM9': [connect('=<dataset mirror>'), write('0|root')],
  }),
  files('tensorflow keras', 'load_model load_weights', 'save save_weights ModelCheckpoint', {
    get_file: connect('1|origin'),
    'saved_model.save': write('1'),
  }),
  files('lightning pytorch_lightning', 'load_from_checkpoint', 'save_checkpoint TensorBoardLogger CSVLogger', {
    ModelCheckpoint: write('dirpath'),
  }),
  files(
    'xgboost lightgbm catboost stable_baselines3 gensim onnxruntime llama_cpp',
    'load_model load InferenceSession Llama',
    'save_model save',
  ),
  {
    modules: 'sklearn',
    calls: {
      fetch_openml: reaches('api.openml.org', 'scikit-learn'),
      'fetch_20newsgroups fetch_california_housing fetch_covtype': reaches('ndownloader.figshare.com', 'scikit-learn'),
    },
    example: ["from sklearn.datasets import fetch_openml\nfetch_openml('a')", 'connect api.openml.org'],
  },
  files('networkx', 'read_graphml read_gml read_gexf read_edgelist read_adjlist', '', {
    'write_graphml write_gml write_gexf write_edgelist write_adjlist write_dot': saves('1|path'),
  }),
  files('rdflib', 'parse', '', { serialize: saves('0|destination') }),
  files(
    'anndata scanpy mudata muon scvelo squidpy scvi',
    'read read_h5ad read_h5mu read_10x_h5 read_10x_mtx read_csv read_loom read_zarr read_mtx load',
    'write_h5ad write write_h5mu write_zarr write_loom write_csvs save',
  ),
  files('arviz pymc', 'from_netcdf', 'to_netcdf'),
  files(
    'rdkit datamol',
    'SDMolSupplier SmilesMolSupplier MolFromMolFile MolFromPDBFile read_sdf read_csv',
    'SDWriter SmilesWriter PDBWriter save',
    { 'MolToFile MolToMolFile MolToPDBFile to_sdf': saves('1') },
  ),
  files('pydicom nibabel SimpleITK openslide', 'dcmread load ReadImage OpenSlide', 'save_as dcmwrite to_filename', {
    'save WriteImage': saves('1'),
  }),
  files('ase MDAnalysis mdtraj pymatgen', 'read Universe load from_file', 'write write_file write_input', {
    to: write('filename'),
    MPRester: reaches('api.materialsproject.org', 'materials'),
  }),
  files('astropy', 'open read getdata', 'writeto write', {
    download_file: connect('0'),
    from_name: reaches('cds.unistra.fr', 'astropy'),
  }),
  files(
    'mne spikeinterface probeinterface neo',
    'read_raw read_raw_fif read_raw_edf read_spikeglx read_openephys load_extractor',
    'save',
  ),
  files('cobra', 'read_sbml_model load_json_model', '', { 'write_sbml_model save_json_model': saves('1') }),
  files('ete3 ete4 dendropy', '', 'render', {
    write: write('outfile|path'),
    NCBITaxa: [reaches('ftp.ncbi.nlm.nih.gov', 'ncbi'), write('dbfile|=~/.etetoolkit')],
  }),
  files('allotropy', 'allotrope_from_file', ''),
  {
    modules: 'pysam pyBigWig cyvcf2 pyfaidx',
    calls: {
      'AlignmentFile VariantFile FastaFile FastxFile TabixFile open VCF Fasta': [
        loads('0'),
        whenIs('1|mode', /^[wa]/, write('0')),
      ],
    },
    example: ["import pysam\npysam.AlignmentFile('/srv/a.bam', 'wb')", 'write /srv/a.bam'],
  },
  {
    modules: 'Bio',
    calls: {
      'parse read index': loads('0'),
      get_structure: loads('1'),
      'SeqIO.write AlignIO.write Phylo.write': saves('1'),
      save: saves('0'),
      'esearch efetch esummary elink einfo epost egquery espell': reaches(NCBI, 'ncbi'),
      qblast: reaches('blast.ncbi.nlm.nih.gov', 'ncbi'),
      retrieve_pdb_file: [reaches('files.wwpdb.org', 'pdb'), write('pdir|=.')],
      'kegg_get kegg_list kegg_find kegg_link': reaches('rest.kegg.jp', 'kegg'),
      get_sprot_raw: reaches('rest.uniprot.org', 'uniprot'),
      'Entrez.read Entrez.parse': inert,
    },
    example: ["from Bio import Entrez\nEntrez.esearch(db='pubmed')", `connect ${NCBI}`],
  },
  client('arxiv', 'Client', publicSource('arxiv', 'export.arxiv.org'), {
    'download_pdf download_source': write('dirpath|0|=.'),
  }),
  client('scholarly', 'scholarly.search_pubs', publicSource('scholar', 'scholar.google.com')),
  client('semanticscholar', 'SemanticScholar', publicSource('semantic', 'api.semanticscholar.org')),
  client('pyalex', 'Works', publicSource('openalex', 'api.openalex.org')),
  client('habanero crossref', 'Crossref', publicSource('crossref', 'api.crossref.org')),
  client('metapub pymed', 'PubMedFetcher', publicSource('pubmed', NCBI)),
  client('GEOparse pysradb', 'get_GEO', publicSource('ncbi', 'ncbi.nlm.nih.gov'), { get_GEO: write('destdir|=.') }),
  client('pubchempy', 'get_compounds', publicSource('pubchem', 'pubchem.ncbi.nlm.nih.gov')),
  client('chembl_webresource_client', 'new_client.molecule.filter', publicSource('chembl', 'www.ebi.ac.uk')),
  client('bioservices', 'UniProt', publicSource('bioservices', 'www.ebi.ac.uk')),
  client('gget', 'search', publicSource('gget', 'rest.ensembl.org')),
  client('pybiomart ensembl_rest', 'Server', publicSource('ensembl', 'www.ensembl.org')),
  client('mygene biothings_client', 'MyGeneInfo', publicSource('mygene', 'mygene.info')),
  client('myvariant', 'MyVariantInfo', publicSource('myvariant', 'myvariant.info')),
  client('rcsbapi rcsbsearchapi pypdb', 'search.TextQuery', publicSource('pdb', 'rcsb.org')),
  client('reactome2py', 'analysis.identifiers', publicSource('reactome', 'reactome.org')),
  client('cellxgene_census', 'open_soma', publicSource('cellxgene', 'census.cellxgene.cziscience.com')),
  client('tdc', 'single_pred.ADME', publicSource('tdc', 'dataverse.harvard.edu')),
  client('astroquery', 'simbad.Simbad.query_object', { name: 'astroquery', readOnly: true }),
  client('mp_api', 'client.MPRester', {
    ...keyed('materials', 'api.materialsproject.org', 'MP_API_KEY'),
    explicit: 'api_key|0',
  }),
  client('datacommons_client datacommons', 'DataCommonsClient', publicSource('datacommons', 'api.datacommons.org')),
  client('wbgapi wbdata', 'data.DataFrame', publicSource('worldbank', 'api.worldbank.org')),
  client('osmnx', 'graph_from_place', publicSource('openstreetmap', 'overpass-api.de')),
  client('geopy.geocoders', 'Nominatim', publicSource('openstreetmap', 'nominatim.openstreetmap.org')),
  client('pystac_client', 'Client.open', { name: 'stac', address: '0|url', readOnly: true }),
  client(
    'cdsapi',
    'Client',
    { ...account('copernicus', 'cds.climate.copernicus.eu'), readOnly: true },
    { retrieve: write('2|target') },
  ),
  client(
    'earthaccess',
    'login',
    { name: 'earthdata', host: 'earthdata.nasa.gov', readOnly: true },
    { login: load('=~/.netrc'), download: write('1|local_path|=data') },
  ),
  client('ee', 'Initialize', { ...account('google', 'earthengine.googleapis.com'), readOnly: true }),
  client('qiskit_ibm_runtime', 'QiskitRuntimeService', account('ibm', 'quantum.cloud.ibm.com'), {
    save_account: write('=~/.qiskit/qiskit-ibm.json'),
  }),
  client('benchling_sdk', 'benchling.Benchling', account('benchling')),
  client('labarchivespy', 'client.Client', account('labarchives')),
  client('dxpy', 'DXFile', account('dnanexus', 'api.dnanexus.com')),
  client('synapseclient', 'Synapse', account('synapse', 'repo-prod.prod.sagebase.org')),
  client('omero', 'gateway.BlitzGateway', account('omero')),
];
