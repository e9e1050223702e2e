import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that the page works from any folder.
  base: './',
  logLevel: 'warn',
});
