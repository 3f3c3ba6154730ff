import { useEffect, useRef } from "preact/hooks";
import { Form, Report } from "../parts/form.tsx";

export function SignIn({ wasRefused, onToken }: { wasRefused: boolean; onToken(token: string): void }) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  return (
    <main class="panel sign-in">
      <h1>ec2sim</h1>
      <p>
        This server was started with <code>--admin-token</code>. The token stays in this tab.
      </p>
      <Form label="Sign in" class="fields" onSubmit={(field) => onToken(field("token") ?? "")}>
        <label>
          Admin token
          {/* A header cannot carry other characters. */}
          <input ref={input} name="token" type="password" pattern="[\x20-\xff]+" required />
        </label>
        <button type="submit">Sign in</button>
      </Form>
      <Report outcome={wasRefused ? { text: "The server refused that token.", failed: true } : undefined} />
    </main>
  );
}
