import { parse } from 'robotlens';
import { createSession, lint } from 'robotlens/tools';
import { ask } from '../../ask.js';

export const runtime = 'edge';

export const GET = () =>
  new Response(ask({ parse, createSession, lint }), { headers: { 'x-runtime': globalThis.EdgeRuntime } });
