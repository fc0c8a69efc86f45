export { read, type ReadOptions } from './report/read.js';
export { InputError } from './tree/errors.js';
export { RIGHTS } from './method/rights.js';

export type { Advice, AdviceWord, Finding, Step } from './method/advice.js';
export type { Cell, CodeCell } from './method/cells.js';
export type { Level, Right } from './method/rights.js';
export type { Pin, Report, ReportedFact, SubjectReport } from './report/types.js';
