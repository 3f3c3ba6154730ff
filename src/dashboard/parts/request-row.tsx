import { useState } from "preact/hooks";
import type { LoggedRequest } from "../answers.ts";
import type { useRoving } from "../hooks/use-roving.ts";
import { dateAndTime, pairs, timeOfDay } from "../wording.ts";
import { isResourceId, ResourceLink } from "./resource-link.tsx";

const LONGEST_GIST = 200;

const outcomeOf = ({ status, errorCode }: LoggedRequest) => (status === 0 ? "dropped" : (errorCode ?? `${status}`));

/** All that a filter can match. */
export const wordsOf = (it: LoggedRequest) =>
  [it.action, it.status, outcomeOf(it), ...it.faults, ...it.created, ...pairs(it.params)].join(" ");

interface Props {
  request: LoggedRequest;
  item: ReturnType<ReturnType<typeof useRoving>>;
  onOpen(): void;
}

export function RequestRow({ request, item, onOpen }: Props) {
  const { at, action, params, status, faults, created, attempt } = request;
  const [isOpen, setOpen] = useState(false);
  const gist = [...faults, ...(attempt > 1 ? [`attempt ${attempt}`] : []), ...created, ...pairs(params)].join("  ");
  return (
    <li>
      <details
        onToggle={({ currentTarget: { open } }) => {
          setOpen(open);
          if (open) onOpen();
        }}
      >
        <summary {...item}>
          <time dateTime={at} title={dateAndTime(at)}>
            {timeOfDay(at)}
          </time>
          <b class="clipped">{action}</b>
          <span class={status === 200 ? "quiet" : "failed"}>{outcomeOf(request)}</span>
          <code class="quiet clipped">{gist.slice(0, LONGEST_GIST)}</code>
        </summary>
        {isOpen && <Particulars request={request} />}
      </details>
    </li>
  );
}

function Particulars({ request: { requestId, region, errorMessage, created, params } }: { request: LoggedRequest }) {
  const rows = [
    ["Error", errorMessage],
    ...created.map((id) => ["Created", id]),
    ...Object.entries(params),
    ["Region", region],
    ["Request id", requestId],
  ];
  return (
    <dl>
      {rows.map(
        ([name, value], i) =>
          value !== undefined && (
            <div key={i}>
              <dt>{name}</dt>
              <dd>{isResourceId(value) ? <ResourceLink to={value} /> : value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
