import { useState } from "preact/hooks";
import type { LoggedRequest } from "../answers.ts";
import { usePoll } from "../hooks/use-poll.ts";
import { useRoving } from "../hooks/use-roving.ts";
import { Panel } from "../parts/panel.tsx";
import { RequestRow, wordsOf } from "../parts/request-row.tsx";

const LATEST = 200;

export function Requests() {
  const polled = usePoll((admin) => admin.requests({ last: LATEST }), 1000);
  const [filter, setFilter] = useState("");
  /** The rows as they stood when the reader stopped the log, or opened a row. */
  const [held, setHeld] = useState<LoggedRequest[]>();
  const latest = held ?? polled.data?.requests ?? [];
  const needle = filter.trim().toLowerCase();
  const shown = latest.filter((it) => wordsOf(it).toLowerCase().includes(needle)).reverse();
  const item = useRoving(shown.map((it) => it.requestId));
  const tools = (
    <div class="inline">
      <input
        type="search"
        aria-label="Filter requests"
        placeholder={`Filter the latest ${LATEST}`}
        onInput={(event) => setFilter(event.currentTarget.value)}
      />
      <button type="button" onClick={() => setHeld(held ? undefined : latest)}>
        {held ? "Resume" : "Pause"}
      </button>
    </div>
  );
  return (
    <Panel id="requests" title={held ? "Requests (paused)" : "Requests"} tools={tools} polled={polled}>
      {polled.data && shown.length === 0 && (
        <p class="empty">{latest.length > 0 ? "No recent request matches." : "No client has called yet."}</p>
      )}
      <ol class="log" aria-label="Newest first" data-group>
        {shown.map((request) => (
          <RequestRow
            key={request.seq}
            request={request}
            item={item(request.requestId)}
            onOpen={() => setHeld(latest)}
          />
        ))}
      </ol>
    </Panel>
  );
}
