import { printParseErrorCode, visit } from "jsonc-parser";
import { t } from "../language/translate.ts";
import { MAX_DEPTH, MAX_NODES, MAX_SIDE } from "./limits.ts";
import { MapError, parserCause, quote, type TilePosition } from "./problems.ts";

type Container = unknown[] | Record<string, unknown>;

/** Other keys may repeat, as a `"//"` used for comments does. */
const MAP_KEY: RegExp = /^(map|width|height|index|maxPlayers)$/;

/** Where a typed grid stands in its file. */
export class GridLines {
  /** For each row, the line of its opening bracket and then of each of its tiles, counted from 1. */
  readonly #rows: number[][] = [];

  addRow(line: number): void {
    if (this.#rows.length <= MAX_SIDE) this.#rows.push([line]);
  }

  addTile(line: number): void {
    const row = this.#rows.at(-1);
    if (row && row.length <= MAX_SIDE + 1) row.push(line);
  }

  /** A tile that is missing gets the line of the last one that is there. */
  lineOf({ row, column }: TilePosition): number | undefined {
    const lines = this.#rows[row] ?? this.#rows.at(-1);
    return lines?.[column + 1] ?? lines?.at(-1);
  }
}

/**
 * JSON with comments and trailing commas. The library's own `parse` reads on past every error and to any
 * depth, so the value is built from its visitor, which can stop at once.
 */
export function parseJson(text: string, lines?: GridLines): unknown {
  const root: unknown[] = [];
  const parents: Container[] = [];
  let current: Container = root;
  let key = "";
  let nodes = 0;
  let isInGrid = false;

  const fail = (cause: string, line: number, column: number): never => {
    throw new MapError(t("mapProblem.inText", { line: line + 1, column: column + 1, cause }));
  };
  const add = (value: unknown, line: number): void => {
    if (isInGrid && parents.length === 2) lines?.addRow(line + 1);
    if (isInGrid && parents.length === 3) lines?.addTile(line + 1);
    if (Array.isArray(current)) current.push(value);
    else current[key] = value;
  };
  const open = (child: Container, line: number, column: number): void => {
    if (parents.length === MAX_DEPTH) fail(t("mapProblem.tooDeep", { most: MAX_DEPTH }), line, column);
    if (++nodes > MAX_NODES) fail(t("mapProblem.tooManyNodes", { most: MAX_NODES }), line, column);
    add(child, line);
    parents.push(current);
    current = child;
  };
  const close = (): void => {
    current = parents.pop() ?? root;
  };

  visit(
    text,
    {
      onLiteralValue: (value, _offset, _length, line) => add(value, line),
      onArrayBegin: (_offset, _length, line, column) => open([], line, column),
      onObjectBegin: (_offset, _length, line, column) => open(Object.create(null), line, column),
      onArrayEnd: close,
      onObjectEnd: close,
      onObjectProperty: (name, _offset, _length, line, column) => {
        if (name in current && MAP_KEY.test(name))
          fail(t("mapProblem.twice", { key: quote(name) }), line, column);
        if (parents.length === 1) isInGrid = name === "map";
        key = name;
      },
      onError: (code, offset, length, line, column) => {
        const name = printParseErrorCode(code);
        const cause = parserCause(name.replace(/\B[A-Z]/g, " $&").toLowerCase(), name);
        const found = length > 0 ? quote(text.slice(offset, offset + length)) : t("mapProblem.endOfFile");
        fail(t("mapProblem.badJson", { cause, found }), line, column);
      },
    },
    { allowTrailingComma: true },
  );
  return root[0];
}
