export { read, type ReadOptions } from './report/read.js';
export { diff, type DiffOptions } from './gate/diff.js';
export { lock, type LockOptions } from './gate/lock.js';
export { check, type CheckOptions } from './gate/check.js';
export { InputError } from './tree/errors.js';
export { RIGHTS } from './method/rights.js';

export type {
  Change,
  Check,
  CheckFinding,
  Diff,
  Lock,
  LockedSubject,
  SubjectCheck,
  SubjectDiff,
} from './gate/types.js';
export type { Advice, AdviceWord, Finding, Step } from './method/advice.js';
export type { Cell, CodeCell } from './method/cells.js';
export type { Level, Right } from './method/rights.js';
export type { Pin, Report, ReportedFact, SubjectReport } from './report/types.js';
