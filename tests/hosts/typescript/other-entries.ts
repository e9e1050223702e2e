export { robotsTxt } from 'robotlens/codemirror';
export { RobotsEditor } from 'robotlens/element';
export { registerRobotsTxt } from 'robotlens/monaco';
export { init, initSync } from 'robotlens/slim';
export { readUrls } from 'robotlens/urls';
export { createServer } from 'robotlens/lsp';
export { readLogs } from 'robotlens/logs';
