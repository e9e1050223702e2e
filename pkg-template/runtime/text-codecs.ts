// Jest's jsdom environment hides these globals. The build points every use of them here.
const host = globalThis as typeof globalThis & {
  process: { getBuiltinModule(name: 'util'): typeof globalThis };
};
const codecs = 'TextEncoder' in globalThis ? globalThis : host.process.getBuiltinModule('util');

export const TextEncoder = codecs.TextEncoder;
export const TextDecoder = codecs.TextDecoder;
