/** The key holds all that a list of drafts shows, so listing reads no draft. */
export type DraftKey = [savedAt: number, unique: number, name: string, ...summary: string[]];

export const isSameKey = (a: DraftKey | undefined, b: DraftKey | undefined) => a?.[1] === b?.[1];
