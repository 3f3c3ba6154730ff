import { useEffect, useState } from "preact/hooks";

let opener: HTMLElement | undefined;

const selectedId = () => location.hash.slice(1) || undefined;

/** The id of the selected resource, which is the URL's hash. */
export function useSelection(): string | undefined {
  const [id, setId] = useState(selectedId);
  useEffect(() => {
    const follow = () => setId(selectedId());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return id;
}

function show(hash: string) {
  if (hash !== location.hash) history.pushState(null, "", `${location.pathname}${location.search}${hash}`);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Selects a resource and takes the focus to its details. */
export function select(id: string, from: HTMLElement): void {
  if (!from.closest("#details")) opener = from;
  show(`#${id}`);
  document.querySelector<HTMLElement>("#details h2")?.focus();
}

/** Clears the selection and gives the focus back. */
export function deselect(): void {
  show("");
  opener?.focus();
  opener = undefined;
}
