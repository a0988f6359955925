import { readFileSync } from "node:fs";
import { parseSync } from "vite";

export interface Literal {
  text: string;
  start: number;
  end: number;
  /** Text between tags, an attribute's value, or an expression. */
  form: "text" | "attribute" | "string" | "template";
}

const WORDY_ATTRIBUTES = /^(aria-label|aria-valuetext|title|label|placeholder|alt)$/;
/** A capitalised word, or two words in a row. Ids, classes and keys of the catalogue are neither. */
const PROSE = /^[^a-z]?\s*[A-Z][a-z]+\b(?![({])|(^|\s)[a-z]{2,}[,.]? [a-z]+\b|\{\} [a-z]{4,}/;
/** Alike in every language: units, what is printed on a key or a gamepad, and the game's name. */
const SIGNS = /^(ms|B\/s|[A-Z]{1,2}|Esc|Tick|fire)$/;
const NOT_WORDS = /^(class|look|code|d|viewBox|accept|style|transform)$/;
/** A comparison, a key's code, a selector, or an error for developers. */
const NOT_SHOWN_CALLS =
  /^(new (RangeError|Error|FontFace)|console\.\w+|.*\b(querySelector(All)?|matches|closest|matchMedia|getContext))$/;

/** The strings in a source file that look like words for a person. */
export function literalsIn(path: string, source = readFileSync(path, "utf8")): Literal[] {
  const found: Literal[] = [];
  const visit = (node: any, isShown: boolean, parent?: any): void => {
    if (!node || typeof node !== "object") return;
    const note = (text: string, form: Literal["form"]) => {
      if ((isShown || form === "text" ? /\p{L}/u : PROSE).test(text) && !SIGNS.test(text.trim()))
        found.push({ text: text.replace(/\s+/g, " ").trim(), start: node.start, end: node.end, form });
    };
    switch (node.type) {
      case "ImportDeclaration":
      case "TSLiteralType":
        return;
      case "BinaryExpression":
        if (node.operator.endsWith("==")) return;
        break;
      case "SwitchCase":
        return visit(node.consequent, false);
      case "NewExpression":
      case "CallExpression":
        if (NOT_SHOWN_CALLS.test(source.slice(node.start, node.callee.end))) return;
        break;
      case "JSXAttribute":
        if (NOT_WORDS.test(node.name.name)) return;
        return visit(node.value, WORDY_ATTRIBUTES.test(node.name.name), node);
      case "JSXText":
        return note(node.value, "text");
      case "JSXExpressionContainer":
        return visit(node.expression, isShown || parent?.type !== "JSXAttribute");
      case "ConditionalExpression":
        return [node.consequent, node.alternate].forEach((branch) => visit(branch, isShown));
      case "LogicalExpression":
        return [node.left, node.right].forEach((side) => visit(side, isShown));
      case "TemplateLiteral":
        note(node.quasis.map(({ value }: any) => value.cooked).join("{}"), "template");
        return visit(node.expressions, false);
      case "Literal":
        if (typeof node.value === "string")
          note(node.value, parent?.type === "JSXAttribute" ? "attribute" : "string");
        return;
    }
    for (const child of Object.values(node)) visit(child, false, node);
  };
  visit(parseSync(path, source).program, false);
  return found;
}
