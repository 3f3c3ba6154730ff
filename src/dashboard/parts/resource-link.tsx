import type { AnchorHTMLAttributes } from "preact";
import { select } from "../hooks/use-selection.ts";

export const isResourceId = (text: string) => /^[a-z]+-[0-9a-f]{8,17}$/.test(text);

type Props = { to: string } & Pick<
  AnchorHTMLAttributes<HTMLAnchorElement>,
  "class" | "title" | "aria-label" | "aria-current" | "children"
>;

export function ResourceLink({ to, children = to, ...rest }: Props) {
  return (
    <a
      class="id"
      {...rest}
      href={`#${to}`}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        select(to, event.currentTarget);
      }}
    >
      {children}
    </a>
  );
}
