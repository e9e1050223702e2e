import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { parse } from 'robotlens';

// The main thread has an instance of its own.
parse('').isAllowed('/');
await once(new Worker(new URL('main.js', import.meta.url)), 'exit');
