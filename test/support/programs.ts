import { describe, test } from "vitest";
import { findProgram, howToInstall, type Program } from "../../scripts/programs.ts";

/**
 * A `describe` for tests that need system programs: `needs("redis")("two processes", () => { … })`.
 * Without one the suite is reported as skipped, with how to install it. With REQUIRE_PROGRAMS set, it fails.
 */
export function needs(...programs: Program[]) {
  const missing = programs.filter((program) => !findProgram(program));
  return (title: string, suite: () => void) => {
    if (missing.length === 0) return describe(title, suite);
    const advice = missing.map(howToInstall).join(" ");
    return test(title, ({ skip }) => {
      if (process.env.REQUIRE_PROGRAMS) throw new Error(advice);
      console.warn(`Skipped "${title}": ${advice}`);
      skip(advice);
    });
  };
}
