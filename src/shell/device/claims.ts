/** Asks for what only the app may ask for, never a game on someone else's page. */
export function claimDevice(): void {
  // On iOS this mixes our sounds with the car's music instead of stopping it.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'ambient';

  // Firefox asks the user, so wait until there is a score worth keeping.
  addEventListener('game-end', () => void navigator.storage?.persist().catch(() => false), { once: true });
}
