// A module that the build script supplies.

declare module '#crawlers' {
  const table: import('./types.js').Crawler[];
  export default table;
}
