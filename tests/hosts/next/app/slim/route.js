// Next.js resolves no query through a package's `exports`.
import wasm from '../../node_modules/robotlens/pkg/robotlens.wasm?module';
import { initSync, parse } from 'robotlens/slim';
import { createSession, lint } from 'robotlens/tools';
import { ask } from '../../ask.js';

export const runtime = 'edge';

export function GET() {
  initSync(wasm);
  return new Response(ask({ parse, createSession, lint }));
}
