import type { Program } from '../types.js';
import { AGENT_PROGRAMS } from './agents.js';
import { BROWSER_PROGRAMS } from './browsers.js';
import { CLOUD_PROGRAMS } from './cloud.js';
import { CONTAINER_PROGRAMS } from './containers.js';
import { DATABASE_PROGRAMS } from './databases.js';
import { DEVELOPMENT_PROGRAMS } from './development.js';
import { FILE_PROGRAMS } from './files.js';
import { HOSTED_PROGRAMS } from './hosted.js';
import { PLATFORM_PROGRAMS } from './macos-windows.js';
import { MEDIA_PROGRAMS } from './media.js';
import { NETWORK_PROGRAMS } from './network.js';
import { PACKAGE_MANAGER_PROGRAMS } from './package-managers.js';
import { RUNTIME_PROGRAMS } from './runtimes.js';
import { SECRET_PROGRAMS } from './secrets.js';
import { SERVER_PROGRAMS } from './servers.js';
import { SHELL_PROGRAMS } from './shell.js';
import { SYSTEM_PROGRAMS } from './system.js';
import { TEXT_PROGRAMS } from './text.js';
import { VERSION_CONTROL_PROGRAMS } from './version-control.js';

export const PROGRAMS: readonly Program[] = [
  ...AGENT_PROGRAMS,
  ...BROWSER_PROGRAMS,
  ...CLOUD_PROGRAMS,
  ...CONTAINER_PROGRAMS,
  ...DATABASE_PROGRAMS,
  ...DEVELOPMENT_PROGRAMS,
  ...FILE_PROGRAMS,
  ...HOSTED_PROGRAMS,
  ...PLATFORM_PROGRAMS,
  ...MEDIA_PROGRAMS,
  ...NETWORK_PROGRAMS,
  ...PACKAGE_MANAGER_PROGRAMS,
  ...RUNTIME_PROGRAMS,
  ...SECRET_PROGRAMS,
  ...SERVER_PROGRAMS,
  ...SHELL_PROGRAMS,
  ...SYSTEM_PROGRAMS,
  ...TEXT_PROGRAMS,
  ...VERSION_CONTROL_PROGRAMS,
];
