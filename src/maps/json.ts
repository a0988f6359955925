import { printParseErrorCode, visit } from "jsonc-parser";
import { MAX_DEPTH, MAX_NODES } from "./limits.ts";
import { MapError, quote } from "./problems.ts";

type Container = unknown[] | Record<string, unknown>;

/** Other keys may repeat, as a `"//"` used for comments does. */
const MAP_KEY: RegExp = /^(map|width|height|index|maxPlayers)$/;

/**
 * JSON with comments and trailing commas. The library's own `parse` reads on past every error and to any
 * depth, so the value is built from its visitor, which can stop at once.
 */
export function parseJson(text: string): unknown {
  const root: unknown[] = [];
  const parents: Container[] = [];
  let current: Container = root;
  let key = "";
  let nodes = 0;

  const fail = (cause: string, line: number, column: number): never => {
    throw new MapError(`line ${line + 1}, column ${column + 1}: ${cause}`);
  };
  const add = (value: unknown): void => {
    if (Array.isArray(current)) current.push(value);
    else current[key] = value;
  };
  const open = (child: Container, line: number, column: number): void => {
    if (parents.length === MAX_DEPTH) fail(`nested more than ${MAX_DEPTH} levels deep`, line, column);
    if (++nodes > MAX_NODES) fail(`more than ${MAX_NODES} objects and lists`, line, column);
    add(child);
    parents.push(current);
    current = child;
  };
  const close = (): void => {
    current = parents.pop() ?? root;
  };

  visit(
    text,
    {
      onLiteralValue: add,
      onArrayBegin: (_offset, _length, line, column) => open([], line, column),
      onObjectBegin: (_offset, _length, line, column) => open(Object.create(null), line, column),
      onArrayEnd: close,
      onObjectEnd: close,
      onObjectProperty: (name, _offset, _length, line, column) => {
        if (name in current && MAP_KEY.test(name)) fail(`${quote(name)} is given twice`, line, column);
        key = name;
      },
      onError: (code, offset, length, line, column) => {
        const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
        const found = length > 0 ? quote(text.slice(offset, offset + length)) : "the end of the file";
        fail(`not valid JSON: ${cause.toLowerCase()} at ${found}`, line, column);
      },
    },
    { allowTrailingComma: true },
  );
  return root[0];
}
