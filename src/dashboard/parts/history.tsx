import type { Happening } from "../answers.ts";
import { dateAndTime, lapse, timeOfDay } from "../wording.ts";
import { Prose } from "./prose.tsx";

interface Props {
  history: Happening[];
  now: string;
  stalled: boolean;
}

export function History(props: Props) {
  if (props.history.length === 0) return <p class="quiet">Nothing is on record.</p>;
  return (
    <>
      <TimeAxis {...props} />
      <ol class="history">
        {props.history.map(({ at, kind, name, text, times }, i) => (
          <li key={i}>
            <time dateTime={at} title={dateAndTime(at)}>
              {timeOfDay(at)}
            </time>
            <i class={`mark ${kind}`} />
            <span>
              <b>{name}</b> {kind !== name && <span class="quiet">{kind}</span>} {times && `×${times}`}
              <br />
              <Prose text={text} />
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}

/** Gaps are drawn by their logarithm: on a linear axis an hour's stall would squeeze all that led to it into a pixel. */
function TimeAxis({ history, now, stalled }: Props) {
  const times = history.map((it) => Date.parse(it.at));
  times.push(Math.max(Date.parse(now), ...times));
  const between = (from: number, to: number) => (times[to] ?? 0) - (times[from] ?? 0);
  const widths = history.map((_, i) => 3 + Math.log10(1 + Math.max(0, between(i, i + 1))));
  const width = (from: number, to?: number) => widths.slice(from, to).reduce((sum, it) => sum + it, 0);
  const percent = (from: number, to: number) => `${(100 * width(from, to)) / width(0)}%`;
  const starts = history
    .flatMap(({ state }, from) => (state ? { state, from } : []))
    .filter((it, i, all) => it.state !== all[i - 1]?.state);
  const spans = starts.map(({ state, from }, i) => {
    const to = starts[i + 1]?.from ?? history.length;
    return { state, from, to, lasted: lapse(Math.max(0, between(from, to))) };
  });
  const label = `Time axis. ${spans.map((it) => `${it.state} for ${it.lasted}`).join(", then ")}`;
  return (
    <div class="axis" role="img" aria-label={label}>
      <div class="spans" hidden={spans.length === 0}>
        {spans.map(({ state, from, to, lasted }) => (
          <span
            key={from}
            class={stalled && to === history.length ? "stalled" : undefined}
            style={{ left: percent(0, from), width: percent(from, to) }}
            title={`${state} for ${lasted}`}
          >
            {state}
            <br />
            {lasted}
          </span>
        ))}
      </div>
      <div class="marks">
        {history.map(({ kind, name, at }, i) => (
          <i key={i} class={`mark ${kind}`} style={{ left: percent(0, i) }} title={`${timeOfDay(at)} ${name}`} />
        ))}
      </div>
      <div class="line quiet">
        <span>{lapse(between(0, history.length))} ago</span>
        <span>long gaps are shortened</span>
        <span>now</span>
      </div>
    </div>
  );
}
