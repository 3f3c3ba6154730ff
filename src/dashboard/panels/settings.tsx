import { useCommand } from "../hooks/use-command.ts";
import { usePoll } from "../hooks/use-poll.ts";
import { Report } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";

const CHOICES = [
  { key: "timing", label: "Timing", values: ["instant", "fast", "aws"] },
  { key: "overLimit", label: "Over the limit", values: ["refuse", "stall"] },
  { key: "deviceNameReuse", label: "Device name reuse", values: ["ok", "stall"] },
  { key: "throttling", label: "Throttling", values: ["off", "aws"] },
  { key: "quotas", label: "Quotas", values: ["off", "aws"] },
] as const;

export function Settings() {
  const polled = usePoll((admin) => admin.settings(), 2000);
  const { outcome, run } = useCommand();
  const settings = polled.data;
  const change = (key: string, value: string) =>
    run((admin) => admin.changeSettings({ [key]: value }).then(() => `Set ${key} to ${value}.`));
  return (
    <Panel id="settings" title="Settings" polled={polled}>
      {settings && (
        <div class="body">
          <div class="fields">
            {CHOICES.map(({ key, label, values }) => {
              const current = typeof settings[key] === "string" ? settings[key] : "custom";
              return (
                <label key={key}>
                  {label}
                  <select value={current} onChange={(event) => change(key, event.currentTarget.value)}>
                    {values.map((it) => (
                      <option key={it}>{it}</option>
                    ))}
                    {current === "custom" && <option disabled>custom</option>}
                  </select>
                </label>
              );
            })}
          </div>
          <Report outcome={outcome} />
        </div>
      )}
    </Panel>
  );
}
