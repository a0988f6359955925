import { lookUp } from "../../src/language/translate.ts";
import type { RefusalBody } from "../../src/wire/protocol.ts";

/** The server's refusal in the player's language. A code with no entry leaves the server's English, as `other` does in English. */
export function explain({ error, refusal, values }: RefusalBody): string {
  return lookUp(`refusal.${refusal}`, values) ?? error;
}

/** For the Colyseus SDK, which keeps only the `error` of a refused join. */
export async function fetchExplained(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (response.ok) return response;
  const body: RefusalBody | undefined = await response
    .clone()
    .json()
    .catch(() => undefined);
  return body?.refusal ? new Response(JSON.stringify({ ...body, error: explain(body) }), response) : response;
}
