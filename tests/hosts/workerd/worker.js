import { parse } from 'robotlens';
import { createSession, lint } from 'robotlens/tools';
import wasm from 'robotlens/robotlens.wasm';
import * as slim from 'robotlens/slim';
import { ask } from './ask.js';

export default {
  // `workerd test` calls this as it would a request's handler, where compiling is forbidden.
  test() {
    console.log(ask({ parse, createSession, lint }));
    slim.initSync(wasm);
    console.log(ask({ parse: slim.parse, createSession, lint }));
  },
  fetch: () => new Response(),
};
