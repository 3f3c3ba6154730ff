import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isRefusal } from "../answers.ts";
import type { Polled } from "../hooks/use-poll.ts";

interface Props {
  id: string;
  title: string;
  count?: number;
  /** What stands beside the title. */
  tools?: ComponentChildren;
  polled?: Polled<unknown>;
  children: ComponentChildren;
}

export function Panel({ id, title, count, tools, polled, children }: Props) {
  const section = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  // A refresh may move or remove the element that has the focus, which would drop it to the top of the page.
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && section.current?.contains(focused);
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    (focused.isConnected ? focused : heading.current)?.focus({ preventScroll: true });
  });

  return (
    <section id={id} class="panel" aria-label={title} ref={section}>
      <header>
        <h2 tabIndex={-1} ref={heading}>
          {title} {count ? <span class="count">{count}</span> : null}
        </h2>
        {tools}
      </header>
      {isRefusal(polled?.error) && <p class="refusal">{polled.error.message}</p>}
      {polled && !polled.data && !isRefusal(polled.error) && (
        <p class="empty">{polled.error ? "Waiting for the server." : "Loading…"}</p>
      )}
      {children}
    </section>
  );
}
