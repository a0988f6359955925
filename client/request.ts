import { t } from "../src/language/translate.ts";
import { Refusal, type RefusalBody } from "../src/wire/protocol.ts";
import { explain } from "./language/refusals.ts";
import type { Failure } from "./net/connection/failure.ts";

/** Longer than the server takes to give up on matchmaking, so that its own reason arrives first. */
const TIMEOUT_MS = 10_000;

/** Its message is in words for a person. */
export class RequestError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure, message: string) {
    super(message);
    this.failure = failure;
  }
}

/** Gets JSON or, with a `body`, posts it. */
export async function request<Answer>(url: string, body?: object): Promise<Answer> {
  const unreachable = (): never => {
    throw new RequestError("unreachable", t("connection.noAnswer"));
  };
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(url, { ...post, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(unreachable);
  // An answer that is not JSON is a proxy's, with no server behind it.
  const answer: unknown = await response.json().catch(unreachable);
  if (response.ok) return answer as Answer;
  if (response.status === Refusal.noRoom) throw new RequestError("gone", explain(answer as RefusalBody));
  const isBusy = response.status === Refusal.tooMany || response.status === Refusal.unavailable;
  throw new RequestError(isBusy ? "busy" : "refused", explain(answer as RefusalBody));
}
