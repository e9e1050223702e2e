export { audit } from '../audit/audit.js';
export type * from '../audit/types.js';
