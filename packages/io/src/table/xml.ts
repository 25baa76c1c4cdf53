/** Goes through an XML document's elements by their local names, with saxen. */

import { Parser } from "saxen";

export interface Visitor {
  /** `attribute` gives an attribute's value by its local name. */
  open?(name: string, attribute: (name: string) => string | undefined): void;
  /** `text` is what came since the last opening tag: for an element with no children, its content. */
  close?(name: string, text: string): void;
}

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

export function visitXml(xml: string, { open, close }: Visitor): void {
  let text = "";
  const parser = new Parser();
  parser.on("openTag", (name, attributes, decode) => {
    text = "";
    open?.(localName(name), (wanted) => {
      const all = attributes();
      if (all[wanted] !== undefined) return decode(all[wanted]);
      for (const key in all) if (localName(key) === wanted && !key.startsWith("xmlns:")) return decode(all[key]);
      return undefined;
    });
  });
  parser.on("text", (more, decode) => {
    text += decode(more);
  });
  parser.on("cdata", (more) => {
    text += more;
  });
  parser.on("closeTag", (name) => close?.(localName(name), text));
  parser.parse(xml);
}
