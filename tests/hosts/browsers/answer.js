import { ask } from './ask.js';
import { parse } from './node_modules/robotlens/pkg/index.js';
import { createSession, lint } from './node_modules/robotlens/pkg/tools.js';

export function answer() {
  try {
    return ask({ parse, createSession, lint });
  } catch (error) {
    return error.message;
  }
}
