import { useState } from "preact/hooks";

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};

/** Makes a group one tab stop, with arrow keys within. Gives the props of the item with a key. */
export function useRoving(keys: string[], preferred?: string) {
  const [visited, setVisited] = useState<string>();
  const stop = [visited, preferred].find((key) => key !== undefined && keys.includes(key)) ?? keys[0];
  return (key: string) => ({
    tabIndex: key === stop ? 0 : -1,
    "data-item": true,
    onFocus: () => setVisited(key),
    onKeyDown: move,
  });
}

function move(event: KeyboardEvent) {
  const step = STEPS[event.key];
  if (step === undefined || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  const item = event.currentTarget as HTMLElement;
  const items = [...(item.closest("[data-group]")?.querySelectorAll<HTMLElement>("[data-item]") ?? [])];
  items[Math.max(0, Math.min(items.length - 1, items.indexOf(item) + step))]?.focus();
}
