/** A number in [0, 1) that depends only on its arguments, so the sim needs no generator state. */
export function random(seed: number, index: number): number {
  let hash = Math.imul(seed ^ 0x9e3779b9, 0x85ebca6b) + Math.imul(index, 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 16), 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
  return ((hash ^ (hash >>> 16)) >>> 0) / 0x1_0000_0000;
}

export function pick<T>(choices: readonly T[], seed: number, index: number): T {
  return choices[Math.floor(random(seed, index) * choices.length)];
}
