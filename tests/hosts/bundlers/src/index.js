import { parse } from 'robotlens';
import { createSession, lint } from 'robotlens/tools';
import { ask } from '../ask.js';

document.querySelector('output').textContent = ask({ parse, createSession, lint });
