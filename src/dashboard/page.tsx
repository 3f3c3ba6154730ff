import { isRefusal } from "./answers.ts";
import { usePoll } from "./hooks/use-poll.ts";
import { useSelection } from "./hooks/use-selection.ts";
import { Account } from "./panels/account.tsx";
import { Clock } from "./panels/clock.tsx";
import { Details } from "./panels/details.tsx";
import { Faults } from "./panels/faults.tsx";
import { Findings } from "./panels/findings.tsx";
import { Requests } from "./panels/requests.tsx";
import { Settings } from "./panels/settings.tsx";
import { SignIn } from "./panels/sign-in.tsx";
import { Zones } from "./panels/zones.tsx";

interface Props {
  account: string;
  hasToken: boolean;
  onToken(token: string): void;
}

export function Page({ account, hasToken, onToken }: Props) {
  // The clock is the cheapest thing to ask for, so it also tells how the connection stands.
  const { data: clock, error } = usePoll((admin) => admin.clock(), 1000);
  const selected = useSelection();
  const refusal = isRefusal(error) ? error : undefined;
  if (refusal?.status === 401) return <SignIn wasRefused={hasToken} onToken={onToken} />;
  if (!clock && !error) return null;
  return (
    <>
      <nav class="skip" aria-label="Panels">
        {["zones", "details", "findings", "faults", "requests", "settings"].map((id) => (
          <button key={id} type="button" onClick={() => document.querySelector<HTMLElement>(`#${id} h2`)?.focus()}>
            Skip to {id}
          </button>
        ))}
      </nav>
      <header class="bar">
        <h1>ec2sim</h1>
        <Account account={account} />
        <Clock {...clock} />
      </header>
      {error !== undefined && (
        <p class="banner" role="alert">
          {refusal?.message ?? `${location.host} does not answer. What you see may be out of date; still trying.`}
        </p>
      )}
      {clock && (
        <main class="panels">
          <Zones selected={selected} />
          <Details selected={selected} now={clock.now} />
          <Findings />
          <Faults />
          <Requests />
          <Settings />
        </main>
      )}
    </>
  );
}
