export interface PageRest {
  /** Runs the short timers now and holds the long ones. True if the page had nothing left to do. */
  step(): Promise<boolean>;
  /** Lets time pass again. */
  release(): void;
}

declare global {
  var pageRest: PageRest;
}

/**
 * Runs in the page, before its own scripts. A page at rest has had its debounces and delayed
 * reveals, but not its polls or a toast's expiry, however fast or slow the machine is.
 */
export function installPageRest(): void {
  const LONGEST_SHORT_MS = 1000;
  const { setTimeout, clearTimeout, setInterval } = window;
  const short = new Map<number, { run: () => void; due: number }>();
  const held = new Map<number, () => void>();
  let isHolding = false;
  let changes = 0;

  const timers = {
    setTimeout(callback: (...values: unknown[]) => void, delay = 0, ...values: unknown[]) {
      const isShort = delay <= LONGEST_SHORT_MS;
      const run = (): void => {
        timers.clearTimeout(id);
        if (isHolding && !isShort) held.set(id, run);
        else callback(...values);
      };
      const id = setTimeout(run, delay);
      if (isShort) short.set(id, { run, due: performance.now() + delay });
      return id;
    },
    clearTimeout(id: number) {
      short.delete(id);
      held.delete(id);
      clearTimeout(id);
    },
    setInterval: (callback: () => void, delay?: number) =>
      setInterval(() => isHolding || callback(), delay),
  };
  Object.assign(window, timers);

  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => changes++).observe(document, everything);
  addEventListener('scroll', () => changes++, true);

  // A render that React spreads over many tasks changes nothing until the last, but posts a
  // message for each.
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (...values: unknown[]) {
    changes++;
    Reflect.apply(postMessage, this, values);
  };
  const behindQueuedMessages = (): Promise<unknown> =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      postMessage.call(port2, null);
    });

  window.pageRest = {
    async step() {
      isHolding = true;
      const before = changes;
      const due = [...short].sort(([, a], [, b]) => a.due - b.due);
      for (const [id, { run }] of due) if (short.has(id)) run();
      await document.fonts.ready;
      await new Promise(requestAnimationFrame);
      await behindQueuedMessages();
      return changes === before && due.length === 0 && short.size === 0;
    },
    release() {
      isHolding = false;
      for (const run of [...held.values()]) run();
    },
  };
}
