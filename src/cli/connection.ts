import { Command, InvalidArgumentError } from "commander";
import { AdminClient, AdminError } from "../admin/client.ts";
import { InputError } from "../input/input-error.ts";
import { flag } from "./flag.ts";

const checked = (isValid: (text: string) => boolean, expected: string) => (text: string) => {
  if (!isValid(text)) throw new InvalidArgumentError(`expected ${expected}`);
  return text;
};

const isOrigin = (text: string) => /^https?:\/\/[^/@]+\/?$/i.test(text) && URL.canParse(text);

/** A command that talks to a running server. Its subcommands take the same options. */
export function clientCommand(name: string): Command {
  return new Command(name)
    .addOption(
      flag("--url <url>", "the server")
        .argParser(checked(isOrigin, "a URL without a path, such as http://127.0.0.1:4597"))
        .default("http://127.0.0.1:4597"),
    )
    .addOption(
      flag("--account <id>", "the account, made on first use (default: 123456789012)").argParser(
        checked((text) => /^\d{12}$/.test(text), "12 digits"),
      ),
    )
    .addOption(flag("--admin-token <token>", "the server's admin token"));
}

/** Runs `work` against the server that a command's options name. A refusal or a missing server is an `InputError`. */
export async function withAdmin<Result>(
  command: Command,
  work: (admin: AdminClient) => Promise<Result>,
): Promise<Result> {
  const { url, account, adminToken } = command.optsWithGlobals<{
    url: string;
    account?: string;
    adminToken?: string;
  }>();
  // Checked here, because commander would quote the secret.
  if (adminToken && !/^[!-~]+$/.test(adminToken)) {
    throw new InputError("--admin-token: expected printable ASCII without spaces");
  }
  try {
    return await work(new AdminClient(url, { account, token: adminToken }));
  } catch (error) {
    if (error instanceof AdminError) {
      const isLockedOut = error.code === "unauthorized";
      throw new InputError(isLockedOut ? `${url} needs its admin token; give it as --admin-token` : error.message);
    }
    if (!(error instanceof TypeError && error.cause instanceof Error)) throw error;
    const { code, message } = error.cause as NodeJS.ErrnoException;
    throw new InputError(`no answer from ec2sim at ${url} (${code ?? message}); start it, or give --url`);
  }
}
