import { useState } from "preact/hooks";
import type { Finding } from "../answers.ts";
import { usePoll } from "../hooks/use-poll.ts";
import { useRoving } from "../hooks/use-roving.ts";
import { Panel } from "../parts/panel.tsx";
import { Prose } from "../parts/prose.tsx";
import { isResourceId, ResourceLink } from "../parts/resource-link.tsx";
import { counted, figure } from "../wording.ts";

const FIRST_PER_RULE = 3;
const MOST_LINKS = 6;

export function Findings() {
  const polled = usePoll((admin) => admin.findings(), 2000);
  const [showsAll, setShowsAll] = useState(false);
  const { findings = [], rules = [] } = polled.data ?? {};
  const total = rules.reduce((sum, rule) => sum + rule.found, 0);
  const first = rules.flatMap(({ name }) => findings.filter((it) => it.rule === name).slice(0, FIRST_PER_RULE));
  const shown = showsAll ? findings : first;
  const tools = findings.length > first.length && (
    <button type="button" onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? "Show fewer" : `Show ${figure(findings.length - first.length)} more`}
    </button>
  );
  return (
    <Panel id="findings" title="Findings" count={total} tools={tools} polled={polled}>
      {polled.data && total === 0 && <p class="empty">Nothing found by {counted(rules.length, "rule")}.</p>}
      <ul class="rows">
        {shown.map((finding) => (
          <Row key={`${finding.rule} ${finding.resources[0] ?? finding.message}`} finding={finding} />
        ))}
      </ul>
    </Panel>
  );
}

function Row({ finding: { rule, message, resources, evidence, remedy } }: { finding: Finding }) {
  const ids = resources.filter(isResourceId).slice(0, MOST_LINKS);
  const item = useRoving(ids);
  return (
    <li class="finding">
      <p>
        <span class="badge">{rule}</span> <Prose text={message} />
      </p>
      <details>
        <summary>Evidence and remedy</summary>
        <ul class="evidence">
          {evidence.map((line, i) => (
            <li key={i}>{line}</li>
          ))}
        </ul>
        <p>{remedy}</p>
        {ids.length > 0 && (
          <div class="inline" role="toolbar" aria-label="Resources" data-group>
            {ids.map((id) => (
              <ResourceLink key={id} to={id} {...item(id)} />
            ))}
          </div>
        )}
      </details>
    </li>
  );
}
