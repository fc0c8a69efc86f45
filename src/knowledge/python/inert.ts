// Modules that reach nothing by themselves: they compute, or work on what the caller has opened.

const STANDARD = `__future__ __main__ _thread abc annotationlib array ast atexit audioop bisect calendar cgi cgitb chunk cmath cmd
  codeop collections colorsys contextlib contextvars copyreg crypt csv curses dataclasses datetime decimal difflib dis
  distutils doctest email encodings enum errno faulthandler fcntl fnmatch fractions gc genericpath getopt getpass gettext
  graphlib grp hashlib heapq hmac html idlelib inspect ipaddress itertools keyword lib2to3 locale mailcap marshal math
  mimetypes mmap modulefinder msilib msvcrt nis nturl2path numbers opcode operator ossaudiodev pickle pickletools pkgutil
  platform plistlib pprint pwd pyclbr pydoc pydoc_data pyexpat queue quopri random re reprlib resource rlcompleter sched
  secrets select selectors signal site sre_compile sre_constants sre_parse stat statistics string stringprep struct
  symtable sysconfig tabnanny termios this threading time timeit tkinter token tomllib trace traceback tracemalloc tty
  turtle turtledemo types typing unicodedata unittest uu uuid warnings weakref winsound xdrlib zlib zoneinfo`;

const TYPES_AND_UTILITIES = `pydantic pydantic_core pydantic_extra_types annotated_types typing_extensions typing_inspect
  typing_inspection mypy_extensions typeguard beartype attr attrs cattrs dacite dataclasses_json marshmallow msgspec
  cerberus voluptuous jsonschema fastjsonschema jsonref referencing openapi_core openapi_pydantic openapi_spec_validator
  email_validator validators six future wrapt decorator deprecated toolz cytoolz more_itertools boltons funcy pydash
  sortedcontainers bidict frozendict multidict deepdiff deepmerge dictdiffer cachetools async_lru tenacity backoff retry
  retrying stamina ratelimit aiolimiter limits pybreaker aiorwlock async_timeout asyncer nest_asyncio uvloop sniffio
  exceptiongroup greenlet asgiref blinker pyee pluggy dependency_injector injector lazy_object_proxy packaging semver
  semantic_version importlib_metadata importlib_resources pkg_resources setuptools hatchling distro cpuinfo setproctitle
  schedule apscheduler croniter dateutil pytz tzdata tzlocal arrow pendulum dateparser isodate iso8601 holidays humanize
  ulid shortuuid nanoid uuid6 pathspec wcmatch pathvalidate yarl furl idna uritemplate rfc3986 netaddr certifi truststore`;

const TEXT_AND_FORMATS = `yaml ruamel tomli tomli_w tomlkit hjson ijson jsonlines jsonpatch jsonpointer jsonpath_ng
  jsonpickle json_repair jmespath jq msgpack cbor2 bson fastavro avro dill cloudpickle brotli xmltodict dicttoxml hcl2
  bs4 soupsieve html5lib selectolax parsel cssselect cssutils tinycss2 bleach nh3 html2text markdownify readability
  readabilipy justext markdown markdown2 markdown_it mdit_py_plugins mistune mistletoe commonmark marko mdformat docutils
  markupsafe chevron pystache pygments regex re2 pyparsing lark parsimonious ply sqlglot sqlparse pglast graphql libcst
  astroid asttokens parso jedi radon unidiff diff_match_patch tree_sitter tree_sitter_* chardet charset_normalizer ftfy
  unidecode slugify inflect inflection emoji babel pycountry phonenumbers langdetect jieba pypinyin opencc textstat
  thefuzz fuzzywuzzy rapidfuzz Levenshtein jellyfish rank_bm25 tiktoken sentencepiece bibtexparser pylatexenc icalendar
  vobject protego user_agents fake_useragent faker docstring_parser langchain_text_splitters instructor`;

const TERMINAL_AND_TESTS = `rich textual colorama termcolor colorlog coloredlogs structlog pythonjsonlogger tqdm
  alive_progress halo yaspin tabulate prettytable texttable wcwidth pyfiglet prompt_toolkit questionary inquirer InquirerPy
  blessed argcomplete shellingham icecream pytest pytest_asyncio pytest_mock _pytest mock hypothesis freezegun
  time_machine responses respx aioresponses requests_mock moto syrupy inline_snapshot parameterized coverage`;

const CRYPTOGRAPHY = `cryptography Crypto Cryptodome nacl OpenSSL rsa ecdsa bcrypt argon2 passlib jose joserfc jwcrypto
  itsdangerous pyotp oauthlib authlib base58 xxhash blake3 mmh3 pyasn1 asn1crypto eth_account eth_abi eth_utils
  requests_aws4auth requests_auth_aws_sigv4 requests_ntlm`;

/** An application listens only once a server runs it. */
const WEB_APPLICATIONS = `fastapi starlette sse_starlette litestar falcon fastapi_mcp slowapi flask_cors flask_login
  flask_restful flask_limiter wtforms aiohttp_cors multipart python_multipart h11 h2 strawberry graphene`;

const MATHEMATICS = `sympy mpmath numba numexpr einops statsmodels patsy pingouin lifelines sksurv prophet pmdarima arch
  umap hdbscan shap imblearn optuna hyperopt pymoo deap cvxpy pulp ortools z3 simpy gymnasium gym pettingzoo pint
  uncertainties shapely pyproj h3 geojson geopy igraph leidenalg pydeseq2 arboreto qiskit qutip cirq pennylane
  torchmetrics torch_scatter torch_sparse torch_cluster flax optax accelerate bitsandbytes ta talib pandas_ta numpy_financial
  mathutils bmesh adjustText cycler pgvector sqlite_vec`;

/** The parts of clients that only hold types and errors, and so contact nothing. */
const PARTS_OF_CLIENTS = `botocore boto3.dynamodb boto3.exceptions boto3.s3.transfer aws_cdk constructs google.protobuf
  google.api_core google.rpc google.genai.types google.genai.errors google.generativeai.types google.cloud.exceptions
  googleapiclient.errors azure.core openai.types anthropic.types kubernetes.client.models kubernetes.client.exceptions
  psycopg.rows psycopg.types psycopg.errors psycopg2.errors redis.exceptions pymongo.errors slack_sdk.errors
  slack_sdk.models slack_sdk.signature sendgrid.helpers atlassian.errors glide_shared opentelemetry`;

export const PYTHON_INERT = [
  STANDARD,
  TYPES_AND_UTILITIES,
  TEXT_AND_FORMATS,
  TERMINAL_AND_TESTS,
  CRYPTOGRAPHY,
  WEB_APPLICATIONS,
  MATHEMATICS,
  PARTS_OF_CLIENTS,
].join(' ');
