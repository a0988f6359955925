/** A Prometheus histogram of times. prom-client's looks up its labels and buckets by name, which shows in a tick's profile. */
export class TimeHistogram {
  totalMs: number = 0;
  readonly #name: string;
  readonly #help: string;
  readonly #boundsMs: readonly number[];
  readonly #counts: number[];

  constructor(name: string, help: string, boundsMs: readonly number[]) {
    this.#name = name;
    this.#help = help;
    this.#boundsMs = [...boundsMs, Infinity];
    this.#counts = this.#boundsMs.map(() => 0);
  }

  observe(timeMs: number): void {
    let bucket = 0;
    while (timeMs > this.#boundsMs[bucket]) bucket++;
    this.#counts[bucket]++;
    this.totalMs += timeMs;
  }

  count(): number {
    return this.#counts.reduce((sum, count) => sum + count);
  }

  /** In the text format, and in seconds. */
  toString(): string {
    const name = this.#name;
    let count = 0;
    const buckets = this.#boundsMs.map((boundMs, bucket) => {
      count += this.#counts[bucket];
      return `${name}_bucket{le="${boundMs === Infinity ? "+Inf" : boundMs / 1000}"} ${count}`;
    });
    const head = [`# HELP ${name} ${this.#help}`, `# TYPE ${name} histogram`];
    return [...head, ...buckets, `${name}_sum ${this.totalMs / 1000}`, `${name}_count ${count}`, ""].join(
      "\n",
    );
  }
}
