/** A Map that iterates over its values, as Foundry's collections do. */
export class Collection<T> {
  readonly #entries = new Map<string, T>();

  [Symbol.iterator](): Iterator<T> {
    return this.#entries.values();
  }
  get size(): number {
    return this.#entries.size;
  }
  get contents(): T[] {
    return [...this.#entries.values()];
  }
  get(id: unknown, { strict = false } = {}): T | undefined {
    if (strict && !this.has(String(id))) throw new Error(`The key ${id} does not exist in the collection.`);
    return this.#entries.get(String(id));
  }
  getName(name: string): T | undefined {
    return this.find((entry) => Reflect.get(Object(entry), "name") === name);
  }
  has(id: string): boolean {
    return this.#entries.has(id);
  }
  set(id: string, entry: T): void {
    this.#entries.set(id, entry);
  }
  delete(id: string): boolean {
    return this.#entries.delete(id);
  }
  keys(): IterableIterator<string> {
    return this.#entries.keys();
  }
  values(): IterableIterator<T> {
    return this.#entries.values();
  }
  find(test: (entry: T) => unknown): T | undefined {
    return this.contents.find(test);
  }
  filter(test: (entry: T) => unknown): T[] {
    return this.contents.filter(test);
  }
  some(test: (entry: T) => unknown): boolean {
    return this.contents.some(test);
  }
  map<U>(transform: (entry: T) => U): U[] {
    return this.contents.map(transform);
  }
  reduce<U>(step: (sum: U, entry: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }
  forEach(visit: (entry: T) => void): void {
    for (const entry of this.contents) visit(entry);
  }
}
