/** The simulation's own seeded randomness (a Weyl sequence through a 32-bit mixer). */
export class Dice {
  constructor(private state: number) {}

  fraction(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  chance = (probability: number) => this.fraction() < probability;
  between = (least: number, most: number) => least + Math.floor(this.fraction() * (most - least + 1));
  pick = <Item>(items: readonly Item[]) => items[this.between(0, items.length - 1)];
  maybe = <Value>(probability: number, value: Value) => (this.chance(probability) ? value : undefined);

  /** An id to send: mostly of a resource that suits, sometimes of any, and now and then unknown or malformed. */
  idOf(prefix: string, resources: Map<string, unknown>, suits = (_resource) => true): string {
    if (resources.size === 0 || this.chance(0.03)) return this.pick([`${prefix}-0123456789abcdef0`, `${prefix}-x`, ""]);
    const all = [...resources.keys()];
    const suitable = this.chance(0.85) ? all.filter((id) => suits(resources.get(id))) : [];
    return this.pick(suitable.length > 0 ? suitable : all);
  }
}
