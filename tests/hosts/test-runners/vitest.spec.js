import { parse } from 'robotlens';
import { createSession, lint } from 'robotlens/tools';
import { test } from 'vitest';
import { ask } from './ask.js';

test('main and tools', () => console.log(`answers: ${ask({ parse, createSession, lint })}`));
