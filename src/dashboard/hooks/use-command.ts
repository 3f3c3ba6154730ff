import { useState } from "preact/hooks";
import type { AdminClient } from "../../admin/client.ts";
import { messageOf } from "../answers.ts";
import { useSession } from "../session.ts";

export interface Outcome {
  text: string;
  failed: boolean;
}

/** Runs changes to the account. A command resolves to the words that report it. */
export function useCommand() {
  const { admin, refresh } = useSession();
  const [outcome, setOutcome] = useState<Outcome>();
  async function run(command: (admin: AdminClient) => Promise<string>) {
    try {
      setOutcome({ text: await command(admin), failed: false });
    } catch (error) {
      setOutcome({ text: messageOf(error), failed: true });
    }
    refresh();
  }
  return { outcome, run };
}
