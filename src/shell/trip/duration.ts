/** "45 min", "2 h", "1 h 30 min". */
export function inHoursAndMinutes(minutes: number): string {
  const parts = [
    minutes >= 60 && `${Math.floor(minutes / 60)} h`,
    (minutes % 60 > 0 || minutes === 0) && `${minutes % 60} min`,
  ];
  return parts.filter(Boolean).join(' ');
}
