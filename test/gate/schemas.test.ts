import { Ajv2020 } from 'ajv/dist/2020.js';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { CHECK_SCHEMA, DIFF_SCHEMA, LOCK_SCHEMA, POLICY_SCHEMA } from '../../src/gate/schemas.js';

test.each(Object.entries({ check: CHECK_SCHEMA, diff: DIFF_SCHEMA, lock: LOCK_SCHEMA, policy: POLICY_SCHEMA }))(
  'the published %s schema is valid, and is the one in the code',
  async (name, schema) => {
    expect(new Ajv2020().validateSchema(schema)).toBe(true);
    const filepath = `schemas/${name}.schema.json`;
    const text = await format(JSON.stringify(schema), { ...(await resolveConfig(filepath)), filepath });
    await expect(text).toMatchFileSnapshot(`../../${filepath}`);
  },
);
