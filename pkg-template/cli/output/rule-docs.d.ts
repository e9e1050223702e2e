/** What each rule finds, by its id. The build takes it from the manual. */
declare const docs: Record<string, string>;
export default docs;
