/** A value of a JSON, YAML or TOML file that knows its line. Looking up what is not there gives an empty node. */
export class Data {
  static readonly NONE = new Data(undefined, 1);

  constructor(
    private readonly value: string | number | boolean | null | undefined | Data[] | Map<string, Data>,
    readonly line: number,
  ) {}

  /** Wraps plain values, for formats whose parser keeps no positions. */
  static from(value: unknown, lineOf: (key: string) => number, line: number): Data {
    if (Array.isArray(value)) {
      return new Data(
        value.map((item) => Data.from(item, lineOf, line)),
        line,
      );
    }
    if (typeof value === 'object' && value !== null) {
      const fields = Object.entries(value).map(([key, item]) => [key, Data.from(item, lineOf, lineOf(key))] as const);
      return new Data(new Map(fields), line);
    }
    const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
    return new Data(isScalar ? value : null, line);
  }

  get exists(): boolean {
    return this.value !== undefined;
  }

  /** Follows a path of keys. `isSecret`, `is_secret` and `is-secret` are one key, as they have been in real files. */
  get(...keys: string[]): Data {
    const [key, ...rest] = keys;
    if (key === undefined) return this;
    if (!(this.value instanceof Map)) return Data.NONE;
    const loose = (name: string): string => name.replace(/[-_]/g, '').toLowerCase();
    const child = this.value.get(key) ?? this.entries.find(([name]) => loose(name) === loose(key))?.[1];
    return child ? child.get(...rest) : Data.NONE;
  }

  get text(): string | undefined {
    return typeof this.value === 'string' || typeof this.value === 'number' ? String(this.value) : undefined;
  }

  get boolean(): boolean | undefined {
    if (typeof this.value === 'boolean') return this.value;
    if (/^(?:true|yes|on|1)$/i.test(this.text ?? '')) return true;
    return /^(?:false|no|off|0)$/i.test(this.text ?? '') ? false : undefined;
  }

  get isList(): boolean {
    return Array.isArray(this.value);
  }

  /** The items of a list. A single value counts as a list of one. */
  get items(): Data[] {
    if (Array.isArray(this.value)) return this.value;
    return this.value === undefined || this.value === null ? [] : [this];
  }

  get texts(): string[] {
    return this.items.flatMap((item) => item.text ?? []);
  }

  get entries(): [string, Data][] {
    return this.value instanceof Map ? [...this.value] : [];
  }

  /** Every node from here down, with the key that it stands under. */
  *walk(key = ''): Generator<[string, Data]> {
    yield [key, this];
    if (Array.isArray(this.value)) for (const item of this.value) yield* item.walk(key);
    for (const [name, child] of this.entries) yield* child.walk(name);
  }
}

/** A parsed file. With a `fault`, `data` holds what could be recovered. */
export interface Parsed {
  data: Data;
  fault?: string;
}
