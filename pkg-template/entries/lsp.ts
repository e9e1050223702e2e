export { createServer } from '../editors/lsp/server.js';
export type * from '../editors/lsp/types.js';
