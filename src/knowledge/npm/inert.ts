// Packages that reach nothing by themselves. Only a scope has a wildcard, as anyone can publish a name with a prefix.

const GROUPS = [
  // Node's own modules
  `assert async_hooks buffer console constants crypto diagnostics_channel domain events perf_hooks punycode
   querystring sea stream string_decoder test timers tty zlib bun:test bun:jsc`,
  // Schemas and types
  `zod zod-to-json-schema zod-validation-error json-schema-to-zod ajv ajv-formats ajv-errors ajv-keywords joi yup
   valibot @valibot/* arktype superstruct io-ts typebox @sinclair/typebox @standard-schema/* class-validator
   class-transformer validator jsonschema json-schema json-schema-traverse @cfworker/json-schema openapi-types
   openapi3-ts openapi-schema-validator schema-dts type-fest ts-pattern ts-essentials tslib reflect-metadata
   core-js regenerator-runtime @babel/runtime @swc/helpers source-map source-map-support @types/*
   @cloudflare/workers-types`,
  // The terminal
  `chalk picocolors kleur colors colorette ansis yoctocolors ansi-colors ansi-styles ansi-escapes ansi-regex
   strip-ansi wrap-ansi slice-ansi string-width supports-color ora nanospinner cli-spinners cli-progress progress
   cli-table cli-table3 table boxen figlet figures gradient-string log-symbols log-update listr2 terminal-link ink
   ink-spinner ink-text-input ink-select-input blessed inquirer @inquirer/* prompts enquirer @clack/* debug consola
   loglevel signale tslog npmlog @logtape/logtape signal-exit exit-hook is-ci ci-info is-wsl is-docker
   is-interactive qrcode-terminal`,
  // Data formats
  `yaml js-yaml toml smol-toml @iarna/toml ini json5 jsonc-parser comment-json strip-json-comments jsonrepair
   json-bigint superjson flatted fast-json-stable-stringify json-stable-stringify safe-stable-stringify
   fast-json-patch jmespath jsonpath-plus jsonata json-pointer @toon-format/toon csv csv-parse csv-parser
   csv-stringify papaparse json2csv xml2js xml-js fast-xml-parser xmlbuilder xmlbuilder2 @xmldom/xmldom xpath sax
   plist bson protobufjs @bufbuild/protobuf msgpackr @msgpack/msgpack cbor cbor-x apache-arrow graphql graphql-tag
   node-sql-parser sql-formatter sqlstring pg-format pg-connection-string sql.js ical.js ics ical-generator
   mailparser iconv-lite chardet base64-js js-base64 bs58 pako fflate jszip pizzip tar-stream lz-string
   dotenv-expand`,
  // Text and markup
  `marked marked-highlight marked-terminal markdown-it markdown-it-anchor showdown remark remark-parse
   remark-stringify remark-gfm remark-frontmatter remark-rehype remark-math remark-mdx remark-breaks remark-html
   rehype rehype-parse rehype-stringify rehype-raw rehype-sanitize rehype-highlight rehype-katex rehype-remark
   rehype-slug unified unist-util-visit unist-util-visit-parents mdast-util-to-string mdast-util-from-markdown
   mdast-util-to-markdown hast-util-to-html micromark vfile front-matter turndown turndown-plugin-gfm
   node-html-markdown html-to-text @mozilla/readability htmlparser2 parse5 node-html-parser linkedom domhandler
   domutils dompurify isomorphic-dompurify sanitize-html xss he entities html-entities escape-html highlight.js
   prismjs shiki @shikijs/* katex mermaid handlebars mustache reading-time slugify github-slugger change-case
   camelcase camelcase-keys snakecase-keys decamelize pluralize dedent outdent strip-indent common-tags
   escape-string-regexp diff diff-match-patch fastest-levenshtein leven string-similarity fuse.js fuzzysort
   minisearch lunr flexsearch natural compromise franc shell-quote shell-escape string-argv sanitize-filename
   filenamify @langchain/textsplitters gpt-tokenizer js-tiktoken tiktoken @dqbd/tiktoken @anthropic-ai/tokenizer`,
  // Documents and pictures that stay in memory
  `docx docxtemplater pdf-lib @pdf-lib/* pngjs jpeg-js pixelmatch svgo @resvg/* satori d3 d3-array d3-scale
   d3-shape d3-force d3-selection d3-dsv chart.js echarts three p5 @antv/* color color-convert chroma-js culori
   tinycolor2 @turf/* axe-core`,
  // Source code
  `typescript acorn acorn-walk acorn-jsx espree esprima estree-walker @babel/parser @babel/traverse @babel/types
   @babel/generator recast magic-string tree-sitter tree-sitter-javascript tree-sitter-typescript
   tree-sitter-python tree-sitter-go tree-sitter-rust tree-sitter-java tree-sitter-bash web-tree-sitter prettier
   terser postcss postcss-value-parser postcss-selector-parser autoprefixer css-tree tailwindcss @tailwindcss/*
   @eslint/* eslint-config-prettier typescript-eslint @typescript-eslint/* globals @vitejs/* vite-plugin-singlefile
   vite-tsconfig-paths @rollup/plugin-*`,
  // Values, time and control flow
  `lodash lodash-es lodash.merge lodash.get lodash.set lodash.debounce lodash.throttle lodash.clonedeep
   lodash.isequal underscore ramda remeda radash es-toolkit immer immutable rxjs fp-ts neverthrow deepmerge defu
   destr klona rfdc fast-deep-equal dot-prop uuid nanoid ulid cuid @paralleldrive/cuid2 semver compare-versions ms
   bytes pretty-ms pretty-bytes filesize date-fns date-fns-tz @date-fns/* dayjs moment moment-timezone luxon
   chrono-node rrule cron croner node-cron node-schedule cron-parser cronstrue decimal.js big.js bignumber.js bn.js
   mathjs simple-statistics seedrandom @faker-js/faker p-limit p-queue p-map p-retry p-timeout p-throttle async
   async-mutex async-retry retry exponential-backoff bottleneck limiter bluebird delay eventemitter3 emittery mitt
   lru-cache quick-lru node-cache keyv memoizee async-cache-dedupe bloom-filters graphology xstate inversify
   tsyringe get-stream through2 split2 readable-stream stream-throttle @silverhand/essentials`,
  // Cryptography
  `jsonwebtoken jwt-decode jws bcrypt bcryptjs argon2 crypto-js node-forge tweetnacl libsodium-wrappers @noble/*
   @scure/* otplib otpauth pkce-challenge oauth-1.0a aws4 object-hash md5`,
  // Names of paths and addresses, and lookups that give only a name
  `minimatch micromatch picomatch ignore mime mime-types mime-db content-type content-disposition qs query-string
   url-join url-template normalize-url ufo path-to-regexp tldts psl ipaddr.js ip-address is-ip parse-github-url
   git-url-parse hosted-git-info ua-parser-js which find-up pkg-dir path-exists`,
  // Parts of a client or server that another package runs
  `cors helmet compression morgan body-parser raw-body cookie cookie-parser express-rate-limit express-session
   express-validator rate-limiter-flexible http-errors http-status-codes @fastify/cors @fastify/helmet
   @fastify/rate-limit @koa/cors @hono/zod-validator @nestjs/common pino-http form-data formdata-node tough-cookie
   axios-retry http-proxy-agent https-proxy-agent socks-proxy-agent proxy-agent proxy-from-env agentkeepalive
   eventsource-parser abort-controller puppeteer-extra-plugin-stealth @opentelemetry/* @smithy/* @aws-sdk/types
   @aws-sdk/util-* @aws-sdk/s3-request-presigner @azure/logger @azure/core-* @azure/abort-controller @octokit/types
   @octokit/plugin-* @octokit/request-error @octokit/webhooks-types @slack/types discord-api-types @ai-sdk/provider
   @ai-sdk/provider-utils openai/helpers openai/resources openai/error @anthropic-ai/sdk/helpers
   @anthropic-ai/sdk/resources`,
  // User interfaces
  `react react-dom react-router react-router-dom react-markdown react-syntax-highlighter react-icons
   react-hook-form preact vue svelte solid-js lit zustand @tanstack/* @radix-ui/* @primer/* @mui/* @emotion/*
   @headlessui/* @heroicons/* lucide-react framer-motion recharts clsx classnames tailwind-merge
   class-variance-authority remotion`,
  // Tests
  `vitest jest @jest/* mocha chai sinon nock fast-check @testing-library/*`,
  'juice bufferutil utf-8-validate bplist-parser local-pkg',
];

export const NPM_INERT = GROUPS.join(' ');
