// webpack with its defaults: src/index.js becomes dist/main.js.
import webpack from 'webpack';

webpack({ mode: 'production' }, (error, stats) => {
  if (error || stats.hasErrors()) throw error ?? new Error(stats.toString());
});
