/** What `checkAll` says of each URL. */
export const Status = { Blocked: 0, Allowed: 1, Invalid: 2, OtherOrigin: 3 } as const;
export type Status = (typeof Status)[keyof typeof Status];

/** The name of each `Status`, by its number. */
export const statusNames = ['blocked', 'allowed', 'invalid', 'other-origin'] as const;
