// Makes a member that the host lacks throw, and notes the members that the system's own code touches.
import { boot } from "./boot";

/** Names that promises, JSON, Handlebars and other generic code try on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "length", "prototype", "asymmetricMatch", "$$typeof"]);
const UNWATCHED = new Set(["constructor", "prototype", "length", "name"]);
const touched = new Set<string>();
let report: (member: string) => void = () => {};

type Callable = (...args: never[]) => unknown;

export function reportMembersTo(listener: typeof report): void {
  report = listener;
}

export function unimplemented(member: string): never {
  throw new Error(`${member} is not implemented by the test host (as v${boot.generation}).`);
}

export function note(member: string): void {
  if (!boot.recordMembers || touched.has(member)) return;
  touched.add(member);
  report(member);
}

let isWatching = true;

/** For the host's busiest paths that run none of the system's code, since finding a caller is slow. */
export function unwatched<Result>(work: () => Result): Result {
  const was = isWatching;
  isWatching = false;
  try {
    return work();
  } finally {
    isWatching = was;
  }
}

/** Notes a member if the code that called `callee` is the system's. */
export function noteCaller(member: string, callee: Callable): void {
  if (!boot.recordMembers || !isWatching || touched.has(member)) return;
  const [holder, limit] = [{ stack: "" }, Error.stackTraceLimit];
  Error.stackTraceLimit = 1;
  Error.captureStackTrace?.(holder, callee);
  Error.stackTraceLimit = limit;
  if (holder.stack.includes("/systems/")) note(member);
}

/** A namespace such as `game` or `foundry.utils`. */
export function strict<T extends object>(label: string, members: T): T {
  return new Proxy(members, {
    get: function get(target, key) {
      if (typeof key === "symbol" || PROBES.has(key) || key in Object.prototype) return Reflect.get(target, key);
      if (!(key in target)) unimplemented(`${label}.${key}`);
      noteCaller(`${label}.${key}`, get);
      return Reflect.get(target, key);
    },
  });
}

export interface Class {
  name: string;
  prototype: object;
}

/** Ends a base class's prototype chains in a trap, which only a missing member reaches. */
export function closeClass(base: Class, isOpen: (receiver: object) => boolean = () => false): void {
  const trap = (end: object, label: (receiver: Class) => string): object =>
    new Proxy(end, {
      get: (_, key, receiver) =>
        typeof key === "symbol" || key in end || PROBES.has(key) || isOpen(receiver)
          ? Reflect.get(end, key, receiver)
          : unimplemented(label(receiver) + key),
    });
  const forInstances = trap(Object.create(Object.getPrototypeOf(base.prototype)), (it) => `${it.constructor.name}#`);
  const forClasses = trap(Object.getPrototypeOf(base), (it) => `${it.name}.`);
  Object.setPrototypeOf(base.prototype, forInstances);
  Object.setPrototypeOf(base, forClasses);
}

const labels = new WeakMap<object, string>();

/** Notes uses of the members that these classes themselves declare. */
export function watchClasses(...classes: Class[]): void {
  if (!boot.recordMembers) return;
  for (const watched of classes) {
    watch(watched, `${watched.name}.`);
    watch(watched.prototype, `${watched.name}#`);
  }
}

function watch(owner: object, prefix: string): void {
  labels.set(owner, prefix);
  for (const [key, old] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
    if (UNWATCHED.has(key) && !old.get) continue;
    const member = prefix + key;
    function get(this: object): unknown {
      noteCaller(member, get);
      return old.get ? old.get.call(this) : old.value;
    }
    function set(this: object, value: unknown): void {
      Object.defineProperty(this, key, { value, writable: true, configurable: true, enumerable: true });
    }
    Object.defineProperty(owner, key, { get, set: old.get ? old.set : set, configurable: true });
  }
}

const inspected = new WeakSet<object>();

/** Overriding a member relies on it as much as calling it does. */
export function noteOverrides(subclass: Class): void {
  if (!boot.recordMembers || inspected.has(subclass)) return;
  inspected.add(subclass);
  for (const start of [subclass, subclass.prototype]) {
    const overridden = new Set<string>();
    for (let owner: object | null = start; owner; owner = Object.getPrototypeOf(owner)) {
      const prefix = labels.get(owner);
      for (const key of Object.getOwnPropertyNames(owner)) {
        if (prefix && overridden.delete(key)) note(prefix + key);
        else if (!prefix && !UNWATCHED.has(key)) overridden.add(key);
      }
    }
  }
}

/** Refuses an option that the host would otherwise ignore in silence. */
export function allowOptions(label: string, options: object, allowed: string[]): void {
  for (const key of Object.keys(options)) if (!allowed.includes(key)) unimplemented(`The option "${key}" of ${label}`);
}
