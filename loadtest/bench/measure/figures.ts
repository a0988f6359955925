/** This process's CPU time so far, user and system. */
export function usedCpuMicros(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Prints a figure beside its limit, and fails the run if it is not met. */
export function verdict(
  title: string,
  value: number,
  relation: "≤" | "≥",
  limit: number,
  unit: string = "",
): void {
  const holds = relation === "≤" ? value <= limit : value >= limit;
  console.log(
    `${holds ? "ok  " : "MISS"} ${title}: ${Number(value.toFixed(2))}${unit} (${relation} ${limit}${unit})`,
  );
  if (!holds) process.exitCode = 1;
}
