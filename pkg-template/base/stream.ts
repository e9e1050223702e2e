/** A stream's pieces. Safari cannot iterate a stream, and `node-fetch` has no reader. */
export async function* chunksOf(
  body: ReadableStream<Uint8Array>,
  signal?: AbortSignal,
): AsyncIterable<Uint8Array> {
  if (!body.getReader) return yield* body as unknown as AsyncIterable<Uint8Array>;
  const reader = body.getReader();
  const cancel = () => void reader.cancel().catch(() => {});
  signal?.addEventListener('abort', cancel);
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
  } finally {
    cancel();
  }
}
