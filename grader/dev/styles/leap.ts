export default function isLeap(year: number): boolean {
  if (!Number.isInteger(year)) throw new TypeError('a year is a whole number');
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}
