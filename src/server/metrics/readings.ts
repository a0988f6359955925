import { Counter, Gauge, type Registry } from "prom-client";

type Define = (name: string, help: string, read: () => number) => void;

/** Defines metrics that are read at each scrape. Until then a count is a plain number, which costs a tick nothing. */
export interface Readings {
  counter: Define;
  gauge: Define;
}

export function readingsIn(registry: Registry): Readings {
  const definer =
    (Kind: typeof Counter | typeof Gauge): Define =>
    (name, help, read) =>
      new Kind({
        name: `tickfire_${name}`,
        help,
        registers: [registry],
        collect(this: Counter | Gauge): void {
          this.reset();
          this.inc(read());
        },
      });
  return { counter: definer(Counter), gauge: definer(Gauge) };
}
