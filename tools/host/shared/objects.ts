/** Plain JSON-like data, as documents hold it. */
export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? value : []);
export const isEqual = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Copies arrays and plain objects. Class instances are shared, not copied. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)])) as T;
}

export function randomID(length = 16): string {
  const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  return Array.from({ length }, () => letters[Math.floor(Math.random() * letters.length)]).join("");
}

export function getProperty(object: unknown, path: string): unknown {
  let value = object;
  if (typeof value === "object" && value !== null && path in value) return Reflect.get(value, path);
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return false;
  const last = keys.pop() ?? path;
  const owner = keys.reduce((outer, key) => (outer[key] ??= {}) as Data, object);
  const changed = owner[last] !== value;
  owner[last] = value;
  return changed;
}

/** Turns dotted keys into nesting, at every depth and inside arrays too. */
export function expandObject(object: Data): Data {
  const expand = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(expand) : isData(value) ? expandObject(value) : value;
  const expanded = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isData(value) || Object.keys(value).length === 0) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

/** Objects merge and arrays are replaced. `-=key` deletes a key and `==key` replaces its value whole. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (key === "__proto__" || value === undefined) continue;
    if (key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else target[key] = isData(value) ? applyChanges(asData(target[key]), value) : deepClone(value);
  }
  return target;
}

/** The least changes that turn `before` into `after`. */
export function changesBetween(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (isData(old) && isData(value)) {
      const inner = changesBetween(old, value);
      if (Object.keys(inner).length > 0) changes[key] = inner;
    } else if (!isEqual(old, value)) changes[key] = value;
  }
  for (const key of Object.keys(before)) if (!(key in after)) changes[`-=${key}`] = null;
  return changes;
}
