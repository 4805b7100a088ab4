// The report's script uses this too, so it imports nothing.

/** In hundredths, as every score is. */
export function sumOf(points: (number | undefined)[]): number {
  const sum = points.reduce((total: number, each = 0) => total + each, 0);
  return Math.round(sum * 100) / 100 || 0;
}

/** What a final score is out of. The rows that people mark come on top of the checks. */
export function finalTotal(lab: { total: number; manual: Record<string, number> }): number {
  return sumOf([lab.total, ...Object.values(lab.manual)]);
}
