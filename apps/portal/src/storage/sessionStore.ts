// A browser may refuse storage, or have none left. The portal then works on without it.

export function readSession(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(`farwatch.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function writeSession(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(`farwatch.${key}`, JSON.stringify(value));
  } catch (error) {
    console.warn(`Could not keep "${key}" for this session.`, error);
  }
}

/** Removes all that the portal keeps in the browser, the search history included. */
export function clearStorage(): void {
  try {
    sessionStorage.clear();
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith('farwatch')) localStorage.removeItem(key);
    }
  } catch (error) {
    console.warn("Could not clear the browser's storage.", error);
  }
}
