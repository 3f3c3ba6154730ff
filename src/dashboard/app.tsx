import { useEffect, useMemo, useState } from "preact/hooks";
import { AdminClient } from "../admin/client.ts";
import { Page } from "./page.tsx";
import { SessionContext } from "./session.ts";

const DEFAULT_ACCOUNT = "123456789012";
const TOKEN_KEY = "ec2sim-admin-token";

const account = new URLSearchParams(location.search).get("account") ?? DEFAULT_ACCOUNT;

export function App() {
  const [token, setToken] = useState(sessionStorage.getItem(TOKEN_KEY) ?? undefined);
  const [revision, setRevision] = useState(0);
  const admin = useMemo(() => new AdminClient(location.origin, { account, token }), [token]);
  const refresh = () => setRevision((last) => last + 1);
  useEffect(() => {
    const wake = () => document.hidden || refresh();
    document.addEventListener("visibilitychange", wake);
    return () => document.removeEventListener("visibilitychange", wake);
  }, []);
  function keepToken(next: string) {
    sessionStorage.setItem(TOKEN_KEY, next);
    setToken(next);
  }
  return (
    <SessionContext.Provider value={{ admin, revision, refresh }}>
      <Page key={token} account={account} hasToken={token !== undefined} onToken={keepToken} />
    </SessionContext.Provider>
  );
}
