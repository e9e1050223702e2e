/** The most that robotlens takes. */
export const limits = {
  /** The bytes of a robots.txt file: 16 MiB. */
  fileBytes: 16_777_216,
  /** The bytes of one URL, or of an agent: 64 KiB. */
  urlBytes: 65_536,
  /** The URLs in a list. */
  listUrls: 5_000_000,
  /** The bytes of a list's URLs together: 512 MiB. */
  listBytes: 536_870_912,
} as const;

/** A limit as messages give it, such as `64 KiB`. */
export const sizeText = (bytes: number) => (bytes < 1 << 20 ? `${bytes >> 10} KiB` : `${bytes >> 20} MiB`);
