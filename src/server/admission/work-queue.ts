/** Turns are given for this long at most, and then the ticks that are due run. */
const SLICE_MS: number = 3;
/** The most turns in one pass of the event loop. */
const TURNS_PER_PASS: number = 32;

/** What one sender may use of the thread's time: a token bucket. */
export interface Budget {
  /** Of a core, for good. */
  share: number;
  burstMs: number;
}

interface Account {
  readonly budget: Budget;
  readonly waiting: (() => void)[];
  /** Time used that the budget has not yet earned back, as of `updatedMs`. */
  usedMs: number;
  updatedMs: number;
}

/**
 * Shares out the time between ticks. Whatever is done for a sender waits for a turn, and the time that it then
 * takes is charged to that sender. Whoever has used least goes first, and one who is over budget waits.
 */
export class WorkQueue {
  readonly #budgetOf: (sender: string) => Budget;
  readonly #accounts: Map<string, Account> = new Map();
  readonly #queued: Set<Account> = new Set();
  #running: { account: Account; sinceMs: number } | undefined;
  #sliceLeftMs = 0;
  #isPassDue = false;
  #timer: NodeJS.Timeout | undefined;
  #sweptMs = 0;

  constructor(budgetOf: (sender: string) => Budget) {
    this.#budgetOf = budgetOf;
  }

  /**
   * Resolves when it is the sender's turn. All that follows is charged, up to the next wait for I/O or a timer.
   * So take another turn before any costly step that comes after such a wait.
   */
  turn(sender: string): Promise<void> {
    const account = this.#account(sender);
    this.#queued.add(account);
    this.#planPass();
    return new Promise((resolve) => account.waiting.push(resolve));
  }

  /** For work that was done for a sender elsewhere, such as in a worker thread. */
  charge(sender: string, costMs: number): void {
    this.#account(sender).usedMs += costMs;
  }

  /** Whether the sender has used most of its burst. One that is held to its share stays close to the limit. */
  isSpent(sender: string): boolean {
    const { usedMs, budget } = this.#account(sender);
    return usedMs > 0.9 * budget.burstMs;
  }

  #account(sender: string): Account {
    const nowMs = performance.now();
    const account = this.#accounts.get(sender) ?? {
      budget: this.#budgetOf(sender),
      waiting: [],
      usedMs: 0,
      updatedMs: nowMs,
    };
    this.#accounts.set(sender, account);
    return refill(account, nowMs);
  }

  /** Node runs all promise callbacks between two immediates, so the time from one to the next is a turn's cost. */
  #planPass(): void {
    if (this.#isPassDue) return;
    this.#isPassDue = true;
    clearTimeout(this.#timer);
    this.#sliceLeftMs = SLICE_MS;
    for (let turn = 0; turn < TURNS_PER_PASS; turn++) setImmediate(() => this.#giveTurn());
    setImmediate(() => this.#endPass());
  }

  #giveTurn(): void {
    this.#endTurn();
    const account = this.#sliceLeftMs > 0 && this.#next();
    if (!account || waitMs(account) > 0) return;
    if (account.waiting.length === 1) this.#queued.delete(account);
    this.#running = { account, sinceMs: performance.now() };
    account.waiting.shift()?.();
  }

  #endTurn(): void {
    if (!this.#running) return;
    const { account, sinceMs } = this.#running;
    const costMs = performance.now() - sinceMs;
    account.usedMs += costMs;
    this.#sliceLeftMs -= costMs;
    this.#running = undefined;
  }

  #endPass(): void {
    this.#endTurn();
    this.#isPassDue = false;
    this.#forgetIdleSenders();
    const next = this.#next();
    if (!next) return;
    if (waitMs(next) > 0) this.#timer = setTimeout(() => this.#planPass(), waitMs(next)).unref();
    else this.#planPass();
  }

  #next(): Account | undefined {
    const nowMs = performance.now();
    let best: Account | undefined;
    for (const account of this.#queued) {
      refill(account, nowMs);
      if (!best || (waitMs(account) - waitMs(best) || account.usedMs - best.usedMs) < 0) best = account;
    }
    return best;
  }

  #forgetIdleSenders(): void {
    const nowMs = performance.now();
    if (nowMs - this.#sweptMs < 10_000) return;
    this.#sweptMs = nowMs;
    for (const [sender, account] of this.#accounts)
      if (refill(account, nowMs).usedMs === 0 && !this.#queued.has(account)) this.#accounts.delete(sender);
  }
}

function refill(account: Account, nowMs: number): Account {
  account.usedMs = Math.max(0, account.usedMs - (nowMs - account.updatedMs) * account.budget.share);
  account.updatedMs = nowMs;
  return account;
}

/** Until the account is within its budget again. */
function waitMs({ usedMs, budget }: Account): number {
  return Math.max(0, (usedMs - budget.burstMs) / budget.share);
}
