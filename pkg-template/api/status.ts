/** What `checkAll` says of each URL. */
export const Status = { Blocked: 0, Allowed: 1, Invalid: 2, OtherOrigin: 3 } as const;
export type Status = (typeof Status)[keyof typeof Status];
