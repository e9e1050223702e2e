/** The text after a lint fix. */
export const applyFix = (text, { edits }) =>
  edits.reduceRight((rest, { from, to, insert }) => rest.slice(0, from) + insert + rest.slice(to), text);
