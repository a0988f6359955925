import type { InterleavedBuffer } from "three";

/** Marks the part of a buffer that this frame has filled, so that the next render sends no more than that. */
export function uploadStart(buffer: InterleavedBuffer, floats: number): void {
  if (floats === 0) return;
  buffer.clearUpdateRanges();
  buffer.addUpdateRange(0, floats);
  buffer.needsUpdate = true;
}
