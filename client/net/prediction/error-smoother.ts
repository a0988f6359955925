/** A correction's visible error shrinks by 63% in this time. */
const FADE_MS = 100;

/** How far something is drawn from where it is predicted to be. It turns a correction's jump into a glide. */
export class ErrorSmoother {
  x: number = 0;
  y: number = 0;

  /** The prediction has jumped by this much. */
  absorb(dx: number, dy: number): void {
    this.x -= dx;
    this.y -= dy;
  }

  clear(): void {
    this.x = this.y = 0;
  }

  fade(frameMs: number): void {
    const kept = Math.exp(-frameMs / FADE_MS);
    this.x = Math.abs(this.x) < 1 ? 0 : this.x * kept;
    this.y = Math.abs(this.y) < 1 ? 0 : this.y * kept;
  }
}
