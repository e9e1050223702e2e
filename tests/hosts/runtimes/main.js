import { parse } from 'robotlens';
import { createSession, lint } from 'robotlens/tools';
import { ask } from './ask.js';

console.log(ask({ parse, createSession, lint }));
