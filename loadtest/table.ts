/** Prints rows as a Markdown table, so that it reads in a terminal and can be pasted into the docs. The first row is the head. */
export function printTable([head, ...body]: readonly (readonly string[])[]): void {
  const widths = head.map((_, column) => Math.max(3, ...[head, ...body].map((row) => row[column].length)));
  for (const row of [head, widths.map((width) => "-".repeat(width)), ...body]) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  }
}
