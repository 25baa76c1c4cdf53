/** The part of saxen that is used. It ships no types. */

declare module "saxen" {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: "openTag",
      listen: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): this;
    on(event: "closeTag" | "cdata", listen: (text: string) => void): this;
    on(event: "text", listen: (text: string, decode: Decode) => void): this;
    parse(xml: string): void;
  }
}
