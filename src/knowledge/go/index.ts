import { sql } from '../effects.js';
import type { Library } from '../types.js';
import { GO_PACKAGES, GO_PACKAGES_INERT } from './packages.js';
import { GO_SERVICES } from './services.js';
import { GO_STANDARD, GO_STANDARD_INERT } from './standard.js';

export const GO_LIBRARIES: readonly Library[] = [...GO_STANDARD, ...GO_PACKAGES, ...GO_SERVICES];
export const GO_INERT = `${GO_STANDARD_INERT} ${GO_PACKAGES_INERT}`;
export const GO_ANY_RECEIVER = { 'ExecContext QueryContext QueryxContext': sql('1'), 'Queryx MustExec': sql('0') };
