import { expect, test } from "vitest";
import { pause } from "./pause.ts";

function useUpTurn() {
  for (const until = performance.now() + 11; performance.now() < until; );
}

test("the event loop runs between any two turns, and work in line can be cancelled", async () => {
  const order = [];
  const controller = new AbortController();
  const work = async (name, signal) => {
    await pause(signal);
    order.push(name);
    setTimeout(() => order.push("timer"));
    useUpTurn();
  };
  useUpTurn();
  const all = [work("a"), work("b"), work("c", controller.signal).catch(({ code }) => order.push(code)), work("d")];
  controller.abort();
  await Promise.all(all);
  expect(order).toEqual(["aborted", "a", "timer", "b", "timer", "d"]);
});
