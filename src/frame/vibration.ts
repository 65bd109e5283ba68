export function buzz(pattern: number[]): void {
  try {
    navigator.vibrate(pattern);
  } catch {
    // iPhones and most computers cannot. Each buzz also has a sound, so nothing is lost.
  }
}
