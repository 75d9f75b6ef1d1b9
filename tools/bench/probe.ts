/** Runs in each seat's page: it plays that seat's part, and notes when things show. */

/** The little of Foundry that is used here. */
declare const game: {
  user: { isGM: boolean };
  socket: {
    on(event: string, listener: (body: { floor?: number }) => void): void;
    emit(event: string, body: object): void;
  };
  settings: {
    register(namespace: string, key: string, config: object): void;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };
};
declare const ui: { sidebar: { expand(): void; changeTab(tab: string, group: string): void } };
declare const CONFIG: { Dice: { randomUniform(): number } };

export interface Probe {
  /** Starts watching the text at a selector. `shown` resolves with the time at which it next changes. */
  watch(selector: string): void;
  shown: Promise<number>;
  /** Clicks, and gives the time at which it did. */
  click(selector: string): number;
  emit(body: object): void;
}

export function installProbe(): void {
  const CHANNEL = "system.take-a-stand";
  const now = (): number => performance.timeOrigin + performance.now();
  const probe: Probe = {
    shown: Promise.resolve(0),
    watch(selector) {
      const root = document.getElementById("sidebar") ?? document.body;
      const text = (): string | undefined => root.querySelector(selector)?.textContent;
      const before = text();
      probe.shown = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          // Before the search, which in a long log is slow and is no part of the move.
          const time = now();
          if ((text() ?? before) === before) return;
          observer.disconnect();
          resolve(time);
        });
        observer.observe(root, { subtree: true, childList: true, characterData: true });
      });
    },
    click(selector) {
      const button = document.querySelector<HTMLElement>(selector);
      if (!button) throw new Error(`There is no ${selector} to click.`);
      const time = now();
      button.click();
      return time;
    },
    emit: (body) => game.socket.emit(CHANNEL, body),
  };
  Object.assign(globalThis, { probe });

  // The floor: a click sends one message to the GM, whose one small setting changes a label at every seat.
  const floor = Object.assign(document.createElement("button"), { id: "floor", textContent: "0" });
  document.getElementById("sidebar")?.append(floor);
  floor.addEventListener("click", () => probe.emit({ floor: Number(floor.textContent) + 1 }));
  const onChange = (count: number): unknown => (floor.textContent = String(count));
  game.settings.register("take-a-stand", "floor", {
    scope: "world",
    config: false,
    type: Number,
    default: 0,
    onChange,
  });
  game.socket.on(
    CHANNEL,
    (body) => body.floor && game.user.isGM && game.settings.set("take-a-stand", "floor", body.floor),
  );

  // Every die shows the same face, so that two dice always See two.
  CONFIG.Dice.randomUniform = () => 0.99;
  ui.sidebar.expand();
  ui.sidebar.changeTab("chat", "primary");
}
