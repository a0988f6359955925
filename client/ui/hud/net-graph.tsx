import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
import type { Session } from "../../net/connection/session.ts";
import { session } from "../../current-room.ts";
import { addedLag, showsNetGraph } from "../panels.ts";
import { Slider } from "../parts/fields.tsx";

type Sample = Session["stats"] & { atMs: number };

const SAMPLE_MS = 200;
const SAMPLES = 60;
/** Rates are taken over a second. */
const RATE_SAMPLES = 1000 / SAMPLE_MS;
const LINES = {
  roundTripMs: t("net.roundTrip"),
  jitterMs: t("net.jitter"),
  interpolationMs: t("net.interpolation"),
} as const;
const PATHS = { websocket: "WebSocket", datagrams: t("net.datagrams") } as const;
const PLOTTED = Object.keys(LINES) as (keyof typeof LINES)[];

/** The net graph or, while it is closed, a reminder of any lag that was added from it. */
export function NetPanel(): VNode | null {
  const { roundTripMs, jitterMs, lossPercent } = addedLag.value;
  if (showsNetGraph.value) return <NetGraph />;
  if (roundTripMs + jitterMs + lossPercent === 0) return null;
  return (
    <p class="net-graph">
      {t("net.addedLag", { lag: roundTripMs, jitter: jitterMs })}
      {lossPercent > 0 && (
        <>
          <br />
          {t("net.addedLoss", { percent: lossPercent })}
        </>
      )}
    </p>
  );
}

function NetGraph(): VNode | null {
  const [samples, setSamples] = useState<readonly Sample[]>([]);
  useEffect(() => {
    const sample = (): void => {
      const stats = session.value?.stats;
      if (stats) setSamples((old) => [...old.slice(-SAMPLES), { ...stats, atMs: performance.now() }]);
    };
    const timer = setInterval(sample, SAMPLE_MS);
    sample();
    return () => clearInterval(timer);
  }, []);
  const now = samples.at(-1);
  if (!now) return null;

  const before = samples.at(-1 - RATE_SAMPLES) ?? samples[0];

  const rate = (count: "bytesIn" | "bytesOut"): number =>
    Math.round((1000 * Math.max(0, now[count] - before[count])) / (now.atMs - before.atMs || 1));
  return (
    <aside class="net-graph" aria-label={t("net.title")}>
      <Plot samples={samples} />
      <dl>
        {PLOTTED.map((line) => (
          <>
            <dt class={line}>{LINES[line]}</dt>
            <dd>{Math.round(now[line])} ms</dd>
          </>
        ))}
        <dt>{t("net.loss")}</dt>
        <dd>{(100 * now.loss).toFixed(1)}%</dd>
        <dt>{t("net.path")}</dt>
        <dd>{PATHS[now.path]}</dd>
        <dt>{t("net.unacknowledged")}</dt>
        <dd>{now.unacknowledged}</dd>
        <dt class="correction">{t("net.corrections")}</dt>
        <dd>{now.corrections}</dd>
        <dt>{t("net.bytes")}</dt>
        <dd>
          {rate("bytesIn")} / {rate("bytesOut")} B/s
        </dd>
      </dl>
      <LagSliders />
      <small>{t("net.ghost")}</small>
    </aside>
  );
}

function Plot({ samples }: { samples: readonly Sample[] }): VNode {
  const mostMs = Math.max(1, ...samples.flatMap((sample) => PLOTTED.map((line) => sample[line])));
  const topMs = Math.ceil(mostMs / 100) * 100;
  const xOf = (index: number): number => SAMPLES + 1 - samples.length + index;
  const marks = samples.map(({ corrections }, index) =>
    corrections > samples[index - 1]?.corrections ? `M${xOf(index)} 0V${topMs}` : "",
  );
  return (
    <div class="plot">
      <svg viewBox={`0 0 ${SAMPLES} ${topMs}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="correction" d={marks.join("")} />
        {PLOTTED.map((line) => (
          <polyline
            class={line}
            points={samples.map((sample, index) => `${xOf(index)},${topMs - sample[line]}`).join(" ")}
          />
        ))}
      </svg>
      <small>{topMs} ms</small>
    </div>
  );
}

export function LagSliders(): VNode {
  const lag = addedLag.value;
  return (
    <>
      <Slider
        label={t("net.addLag")}
        shown={`${lag.roundTripMs} ms`}
        value={lag.roundTripMs}
        max={400}
        step={10}
        onChange={(roundTripMs) => (addedLag.value = { ...lag, roundTripMs })}
      />
      <Slider
        label={t("net.addJitter")}
        shown={`±${lag.jitterMs} ms`}
        value={lag.jitterMs}
        max={60}
        step={5}
        onChange={(jitterMs) => (addedLag.value = { ...lag, jitterMs })}
      />
      <Slider
        label={t("net.addLoss")}
        shown={`${lag.lossPercent}%`}
        value={lag.lossPercent}
        max={10}
        step={0.5}
        onChange={(lossPercent) => (addedLag.value = { ...lag, lossPercent })}
      />
    </>
  );
}
