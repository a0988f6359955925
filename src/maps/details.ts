import { z } from "zod";
import { t, lookUp } from "../language/translate.ts";
import { floorOf } from "../sim/terrain/layout.ts";
import { type Mark, PLACE_KINDS, PLACE_RULES, type PlaceKind } from "../sim/terrain/places.ts";
import { type MapDetails, THEME_NAMES, type WalkedGrid } from "../sim/terrain/tile-map.ts";
import { checked, numeric } from "./checks.ts";
import { MAX_LABEL_LENGTH, MAX_MARKS, MAX_SIDE } from "./limits.ts";
import { about, type Finding, MapError, quote, tilesOf, type Warn } from "./problems.ts";

/* The optional keys. A map of the first format may use any of them for its own ends, so a bad one is only left out. */

const word = (value: unknown): unknown => (typeof value === "string" ? value.trim().toLowerCase() : value);
const oneOf = <T extends string>(names: readonly T[]): z.ZodType<T> =>
  z.preprocess(word, z.enum(names, t("mapProblem.oneOf", { names: names.join(", ") })));

/** One line, with nothing in it that steers a terminal or turns the text around it. */
const LABEL: z.ZodType<string> = z
  .union([z.string(), z.number().transform(String)], t("mapProblem.text"))
  .transform((text) => text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim())
  .refine((text) => text.length <= MAX_LABEL_LENGTH, t("mapProblem.tooLong", { most: MAX_LABEL_LENGTH }));
const FLAG: z.ZodType<boolean> = z.union([z.boolean(), z.stringbool()], t("mapProblem.flag"));
const tileCount = (least: number): z.ZodType<number> =>
  numeric(
    z
      .int(t("mapProblem.whole"))
      .min(least, t("mapProblem.least", { least }))
      .max(MAX_SIDE, t("mapProblem.most", { most: MAX_SIDE })),
  );
const MARK: z.ZodType<Mark> = z.object(
  {
    kind: oneOf(PLACE_KINDS),
    x: tileCount(0),
    y: tileCount(0),
    width: tileCount(1).default(1),
    height: tileCount(1).default(1),
    derived: FLAG.optional(),
  },
  t("mapProblem.object", { example: '{"kind": "zone", "x": 8, "y": 8, "width": 5, "height": 5}' }),
);
const MARKS = z
  .array(z.unknown(), t("mapProblem.list"))
  .max(MAX_MARKS, t("mapProblem.tooMany", { most: MAX_MARKS }));

export function readDetails(file: Record<string, unknown>, warn: Warn): MapDetails & { places?: Mark[] } {
  const optional = <T>(schema: z.ZodType<T>, value: unknown, owner: string): T | undefined => {
    try {
      return value === undefined || value === null || value === ""
        ? undefined
        : checked(schema, value, owner);
    } catch (error) {
      if (!(error instanceof MapError)) throw error;
      warn(t("mapProblem.leftOut", { cause: error.message }));
      return undefined;
    }
  };
  const key = <T>(name: string, schema: z.ZodType<T>): T | undefined =>
    optional(schema, file[name], quote(name));
  return {
    title: key("title", LABEL) || undefined,
    author: key("author", LABEL) || undefined,
    theme: key("theme", oneOf(THEME_NAMES)),
    rotation: key("rotation", FLAG),
    // A map saved from `/api/maps` holds its derived places too. They are derived afresh.
    places: key("places", MARKS)
      ?.flatMap((mark, index) => optional(MARK, mark, t("mapProblem.place", { number: index + 1 })) ?? [])
      .filter(({ derived }) => !derived),
  };
}

/** The marks of each kind that can be played on. */
export function soundMarks(grid: WalkedGrid, marks: readonly Mark[], warn: Warn): Mark[] {
  return PLACE_KINDS.flatMap((kind) => {
    const own = marks.filter((mark) => mark.kind === kind);
    const fault = own.length > 0 ? faultOf(grid, kind, own) : undefined;
    if (!fault) return own;
    warn({
      ...fault,
      message: t("mapProblem.marksLeftOut", { cause: fault.message, kind: placeName(kind) }),
    });
    return [];
  });
}

function placeName(kind: PlaceKind): string {
  return lookUp(`paint.${kind}`) ?? kind;
}

function faultOf(grid: WalkedGrid, place: PlaceKind, marks: readonly Mark[]): Finding | undefined {
  const kind = placeName(place);
  for (const mark of marks) {
    if (mark.x + mark.width > grid.width || mark.y + mark.height > grid.height)
      return about(tilesOf(mark), t("mapProblem.markOutside", { kind }));
    if (floorOf(grid, mark).length === 0)
      return about(tilesOf(mark), t("mapProblem.markUnreachable", { kind }));
  }
  const needed = PLACE_RULES[place].perTeam ? 2 : 1;
  if (marks.length !== needed) {
    const corners = marks.map(({ x, y }) => ({ row: y, column: x }));
    return about(corners, t("mapProblem.markCount", { needed, kind, count: marks.length }));
  }
  const cells = marks.flatMap((mark) => floorOf(grid, mark));
  return new Set(cells).size < cells.length
    ? about(marks.flatMap(tilesOf), t("mapProblem.marksOverlap", { kind }))
    : undefined;
}
