import { defineConfig } from 'vite';
import { offline } from './offline/plugin.js';

export default defineConfig({
  // Relative addresses, so that the page works from any folder.
  base: './',
  // The first screen needs the engine and the editor, so splitting them would only add requests.
  build: {
    chunkSizeWarningLimit: 1500,
    // A strict content security policy refuses data: images.
    assetsInlineLimit: 0,
  },
  logLevel: 'warn',
  plugins: [offline()],
});
