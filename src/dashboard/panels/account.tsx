import { useCommand } from "../hooks/use-command.ts";
import { usePoll } from "../hooks/use-poll.ts";
import { Form, Report } from "../parts/form.tsx";

/** The names of the bundled seeds, which the build fills in. */
declare const SEEDS: string[];

export function Account({ account }: { account: string }) {
  const known = usePoll((admin) => admin.accounts(), 5000).data?.accounts ?? [];
  const { outcome, run } = useCommand();
  function reset(seed?: string) {
    const name = seed ?? "the start-up seed";
    if (!confirm(`Reset account ${account} to ${name}? Its resources, faults and requests are lost.`)) return;
    void run((admin) => admin.reset(seed).then(() => `Reset to ${name}.`));
  }
  return (
    <section aria-label="Account">
      <div class="inline">
        <Form label="Switch account" onSubmit={(field) => location.assign(`?account=${field("account")}`)}>
          <span class="joined">
            <input
              name="account"
              aria-label="Account id"
              list="accounts"
              defaultValue={account}
              pattern="\d{12}"
              title="An account id of 12 digits"
              size={14}
              required
            />
            <button type="submit">Switch account</button>
          </span>
          <datalist id="accounts">
            {known.map(({ id }) => (
              <option key={id} value={id} />
            ))}
          </datalist>
        </Form>
        <Form label="Reset account" onSubmit={(field) => reset(field("seed"))}>
          <span class="joined">
            <select name="seed" aria-label="Seed">
              <option value="">start-up seed</option>
              {SEEDS.map((it) => (
                <option key={it}>{it}</option>
              ))}
            </select>
            <button type="submit">Reset</button>
          </span>
        </Form>
      </div>
      <Report outcome={outcome} />
    </section>
  );
}
