/** A mistake in what a user gave us: a flag, a seed, an admin request. Its message is shown as it is. */
export class InputError extends Error {
  constructor(
    message: string,
    readonly code: "invalid-input" | "not-found" | "conflict" | "timeout" | "too-large" = "invalid-input",
  ) {
    super(message);
  }
}
