import type { ComponentChildren } from "preact";
import type { Outcome } from "../hooks/use-command.ts";

/** A field's text by its name; undefined if it is blank. */
export type Fields = (name: string) => string | undefined;

interface Props {
  label: string;
  class?: string;
  onSubmit(fields: Fields): void;
  children: ComponentChildren;
}

export function Form({ label, class: className = "inline", onSubmit, children }: Props) {
  return (
    <form
      aria-label={label}
      class={className}
      autocomplete="off"
      spellcheck={false}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => data.get(name)?.toString().trim() || undefined);
      }}
    >
      {children}
    </form>
  );
}

/** Always in the page, because screen readers announce only the changes of a region that they know. */
export function Report({ outcome }: { outcome?: Outcome }) {
  return (
    <p role="status" class={outcome?.failed ? "report failed" : "report"}>
      {outcome?.text}
    </p>
  );
}
