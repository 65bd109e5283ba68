import { copy, share } from '../device/share.js';

const SUBJECT = 'Backseat Arcade feedback';

export function mailLink(address: string, message: string): string {
  // Through UTF-8 and back, as half a surrogate pair would make the encoding throw.
  const text = new TextDecoder().decode(new TextEncoder().encode(message)).replace(/\r?\n/g, '\r\n');
  const recipient = encodeURIComponent(address).replace('%40', '@');
  return `mailto:${recipient}?subject=${encodeURIComponent(SUBJECT)}&body=${encodeURIComponent(text)}`;
}

export type Handover = 'shared' | 'cancelled' | 'copied' | 'failed';

/** Offers the message to the share sheet or, if that is missing or fails, the clipboard. */
export async function handOver(message: string): Promise<Handover> {
  const outcome = await share({ title: SUBJECT, text: message });
  return outcome === 'failed' ? copy(message) : outcome;
}
