/** Starts the worker, and then the page. */

import { render } from "preact";
import { Engine } from "../engine.ts";
import type { Failure } from "../protocol.ts";
import { App } from "./app.tsx";

const root = document.getElementById("app") as HTMLElement;
const engine = new Engine();

engine.run("about", null).then(
  ({ style, families }) => {
    // The Content-Security-Policy forbids a <style> element, but not a constructed sheet. The page's own rules beat a layer's.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`@layer report {${style}}`);
    document.adoptedStyleSheets = [sheet];
    render(<App engine={engine} families={families} />, root);
  },
  ({ message }: Failure) => render(<p class="failure">{message}</p>, root),
);
