import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { AdminClient } from "../admin/client.ts";

/** What every panel shares. */
export interface Session {
  admin: AdminClient;
  /** Rises when the page has changed the account, so that every panel asks again at once. */
  revision: number;
  refresh(): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("A panel is outside the app");
  return session;
}
