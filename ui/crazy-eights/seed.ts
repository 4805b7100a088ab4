let state = 0;

/** Mulberry32: a small generator that gives the same numbers whenever it has the same seed. */
function seededRandom(): number {
  state = (state + 0x6d2b79f5) | 0;
  let bits = Math.imul(state ^ (state >>> 15), state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
}

// Your shuffle() calls Math.random, which takes no seed. Replacing it lets a deal be replayed.
Math.random = seededRandom;

export function setSeed(seed: number): void {
  state = seed;
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000;
}

/** The N of `?seed=N` in the address. If N will not do, a fresh seed and the reason. */
export function firstSeed(): { seed: number; remark?: string } {
  const text = new URLSearchParams(location.search).get('seed')?.trim();
  if (text === undefined) return { seed: freshSeed() };
  if (/^-?\d{1,15}$/.test(text)) return { seed: Number(text) };
  const remark =
    'This deal is random: a seed must be a whole number of up to 15 digits, as in ?seed=42.';
  return { seed: freshSeed(), remark };
}
