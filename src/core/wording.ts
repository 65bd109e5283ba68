/** "1 point", "7 points", "1 life". `unit` is the plural. */
export function amountOf(count: number, unit: string): string {
  return `${count} ${count === 1 ? unit.replace(/\blives\b/, 'life').replace(/^(\w+)s\b/, '$1') : unit}`;
}
