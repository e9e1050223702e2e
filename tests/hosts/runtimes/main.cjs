const { parse } = require('robotlens');
const { createSession, lint } = require('robotlens/tools');

import('./ask.js').then(({ ask }) => console.log(ask({ parse, createSession, lint })));
