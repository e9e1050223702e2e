// Web storage may be full or switched off. These then return `null`.

const guarded =
  (name: 'localStorage' | 'sessionStorage') =>
  <T>(access: (storage: Storage) => T): T | null => {
    try {
      return access(window[name]);
    } catch {
      return null;
    }
  };

export const withLocalStorage = guarded('localStorage');
export const withSessionStorage = guarded('sessionStorage');
