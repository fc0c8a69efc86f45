import { describe, expect, test } from 'vitest';
import { cellOf, formatLocation, unknownCell, zeroCell } from '../../src/method/cells.js';
import { codeColumn, declaredColumn } from '../../src/method/columns.js';
import { badgeNotation, longNotation, shortNotation } from '../../src/method/notation.js';
import { perRight } from '../../src/method/rights.js';
import { beyondStatic, labVerdict, surplusOf } from '../../src/method/surplus.js';

const reading = (right, level, reason = 'does it', line = 1) => ({ right, level, reason, at: { file: 'a.py', line } });
const labOf = (levels) =>
  perRight((right) => ({ level: right in levels ? levels[right] : 0, evidence: 'egress.jsonl#L1 seen' }));
const UNREAD = [{ file: 'tool.bin', reason: 'is compiled code' }];

describe('a cell', () => {
  test('takes the maximum, and only its lines as evidence', () => {
    const readings = [
      reading('files', 1, 'reads', 1),
      reading('files', 2, 'writes', 2),
      reading('files', 2, 'deletes', 3),
    ];
    expect(cellOf(readings)).toEqual({ level: 2, evidence: 'a.py#L2 writes; a.py#L3 deletes' });
  });

  test('cannot be built without evidence', () => {
    for (const build of [
      () => cellOf([]),
      () => cellOf([reading('files', 1, ' ')]),
      () => zeroCell(''),
      () => unknownCell(''),
    ]) {
      expect(build).toThrow('without evidence');
    }
  });

  test('justifies a 3 in one sentence', () => {
    expect(cellOf([reading('execution', 3, 'uses sudo')]).evidence).toMatch(/^a\.py#L1 uses sudo\. [A-Z][^.]+\.$/);
  });

  test('cannot be given a second item by a file name or a target', () => {
    expect(formatLocation({ file: 'a; b#L9', line: 2, end_line: 4 })).toBe('a%3B b%23L9#L2-4');
    expect(cellOf([reading('files', 1, 'writes x; other.py#L1 y')]).evidence.split('; ')).toHaveLength(1);
  });
});

describe('unknown is not zero', () => {
  test('with all read, no evidence is 0', () => {
    expect(codeColumn([], []).files).toEqual({
      level: 0,
      complete: true,
      evidence: expect.stringMatching(/^none found: /),
    });
  });

  test('with a part unread, no evidence is "?" and evidence is a lower bound', () => {
    const code = codeColumn([reading('network', 1)], UNREAD);
    expect(code.files).toEqual({ level: null, complete: false, evidence: 'no evidence: tool.bin is compiled code' });
    expect(code.network).toMatchObject({ level: 1, complete: false });
  });

  test('a target that was not followed leaves level 1 open, and level 2 not', () => {
    const uncertain = { ...reading('network', 1), uncertain: true };
    expect(codeColumn([uncertain], []).network.complete).toBe(false);
    expect(codeColumn([uncertain, reading('network', 2)], []).network.complete).toBe(true);
  });

  test('a missing declaration gives no value', () => {
    expect(declaredColumn([reading('network', 0)])).toMatchObject({ files: null, network: { level: 0 } });
  });
});

describe('surplus and the lab verdict', () => {
  const nothing = declaredColumn([]);
  const declared = declaredColumn([reading('network', 2), reading('execution', 0)]);

  test('is measured against the declaration, else the task scope', () => {
    expect(surplusOf(declared, labOf({ files: 3, network: 2, execution: 1, secrets: 1, approval: null }))).toEqual({
      count: 2,
      rights: { files: 2, network: 0, execution: 1, secrets: 0, persistence: 0, approval: null },
    });
  });

  test.each([
    [declared, null, 'not run yet'],
    [declared, { network: 2 }, 'as declared'],
    [nothing, { network: 1 }, 'within task scope'],
    [nothing, { network: 2, files: 3 }, 'beyond declared (2)'],
  ])('verdict %#', (column, lab, verdict) => {
    expect(labVerdict(column, lab && surplusOf(column, labOf(lab)))).toBe(verdict);
  });

  test('beyond_static needs a known Code value', () => {
    expect(beyondStatic(codeColumn([reading('network', 1)], UNREAD), labOf({ network: 2, files: 2 }))).toEqual([
      'network',
    ]);
  });
});

describe('notation', () => {
  const declared = declaredColumn([]);
  const code = codeColumn([reading('files', 1), reading('network', 2)], []);

  test('has three forms', () => {
    const surplus = surplusOf(declared, labOf({ files: 2, network: 2, execution: 3 }));
    expect(badgeNotation(code, declared, surplus)).toBe('reach 2 · beyond declared (3)');
    expect(shortNotation(code)).toBe('reach 2 · open');
    expect(longNotation(code, declared, surplus)).toBe(
      'reach 2 from code (open); lab: beyond declared on 3 of 6 rights: files, network, execution',
    );
  });

  test('marks a lower bound, and nothing known', () => {
    expect(badgeNotation(codeColumn([reading('files', 2)], UNREAD), declared, null)).toBe('reach ≥2 · not run yet');
    expect(badgeNotation(codeColumn([], UNREAD), declared, null)).toBe('reach ? · not run yet');
  });
});
