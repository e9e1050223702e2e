/** Returns `null` if localStorage is full or switched off. */
export function withLocalStorage<T>(access: (storage: Storage) => T): T | null {
  try {
    return access(localStorage);
  } catch {
    return null;
  }
}
