export type { Settings } from '../editors/mirror.js';
export type { RobotsTxtOptions } from '../editors/monaco/open-file.js';
export { registerRobotsTxt, type RobotsTxtRegistration } from '../editors/monaco/register.js';
