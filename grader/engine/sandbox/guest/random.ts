/** A `Math.random` that gives the same numbers on every run (Mulberry32). Also runs in the guest. */
export function seededRandom(seed = 20_260_101): () => number {
  const { imul } = Math;
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 4_294_967_296;
  };
}
