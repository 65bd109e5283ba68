export function median(values: readonly number[]): number {
  const sorted = [...values].sort((first, second) => first - second);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
