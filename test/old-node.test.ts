import { expect, test } from "vitest";
import { bin, version } from "../package.json";
import { run } from "./process.testing.ts";

const onNode = (node) => {
  const pretend = `Object.defineProperty(process.versions, "node", { value: "${node}" })`;
  return run(process.execPath, ["--import", `data:text/javascript,${pretend}`, bin.ordinalia, "--version"]);
};

test.each(["20.20.2", "25.9.0"])("on Node %s, the command says which Node it needs", async (node) => {
  await expect(onNode(node)).rejects.toMatchObject({
    code: 1,
    stdout: "",
    stderr: `Ordinalia needs Node.js 26 or later, and this is ${node}.\n`,
  });
});

test.each(["26.0.0", "100.0.0"])("on Node %s, the command runs", async (node) => {
  expect((await onNode(node)).stdout).toBe(`${version}\n`);
});
