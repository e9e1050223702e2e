import { init, parse } from 'robotlens/slim';
import { createSession, lint } from 'robotlens/tools';
import { ask } from './ask.js';

await init(import.meta.resolve('robotlens/robotlens.wasm'));
console.log(ask({ parse, createSession, lint }));
