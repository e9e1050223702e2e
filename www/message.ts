// Apart from words.ts, which would bring the engine into every worker.
export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
