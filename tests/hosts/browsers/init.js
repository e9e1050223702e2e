import * as main from './node_modules/robotlens/pkg/index.js';
import * as slim from './node_modules/robotlens/pkg/slim.js';
import * as tools from './node_modules/robotlens/pkg/tools.js';

const starts = [main.init(), tools.init(), slim.init('node_modules/robotlens/pkg/robotlens.wasm')];
const results = await Promise.allSettled(starts);
document.querySelector('output').textContent = results
  .map(({ reason }) => reason?.message ?? 'started')
  .join('\n');
