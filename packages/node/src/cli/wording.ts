/** Rewrites the library's messages, which name its options, to name the command line's flags. */

const IRREGULAR: Record<string, string> = {
  format: "--input-format",
  missingValues: "--na",
  priors: "--prior",
  sampler: "--method",
};

function flagOf(option: string): string {
  return IRREGULAR[option] ?? `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

const QUOTED = /"(?:[^"\\]|\\.)*"/.source;

/** In order. Each pattern holds enough of its sentence not to match a user's own label. */
const REWRITES: [RegExp, (...parts: string[]) => string][] = [
  // Only the columns that are used are read, so "columns" is no remedy here.
  [/,? or (?:list|leave) [\w ]+ the option "columns"/g, () => ""],
  [
    new RegExp(`the option levels: \\{ (${QUOTED}|\\S+): \\[lowest, …, highest\\] \\}`, "g"),
    (name) => `--levels '${name.startsWith('"') ? name.slice(1, -1) : name}=lowest,…,highest'`,
  ],
  [/(?:[Tt]he )?option "(\w+)(?:\.\w+)?"(?: of (?:\w+\(\)|readTable))?/g, flagOf],
  [/\b(missing|sampler|groups|thresholds|defaultPriors): "(\w+)"/g, (option, value) => `${flagOf(option)} ${value}`],
  [/\b(workers|thin|targetAccept): (\d)/g, (option, digit) => `${flagOf(option)} ${digit}`],
  [/(?<!")\b(?:missingValues|targetAccept|maxTreeDepth|thresholdsBy|defaultPriors)\b(?!")/g, (name) => flagOf(name)],
  [/\b(Add it to|declare them in) levels\b/g, (before) => `${before} --levels`],
  [/\bdeclare (it|its levels)\./g, (what) => `declare ${what} with --levels.`],
  [/"weights" or "likelihoodWeights"/g, () => "--weights or --likelihood-weights"],
  [/\b(name it as|one column of) "likelihoodWeights"/g, (before) => `${before} --likelihood-weights`],
  [
    /\b(Leave (?:it|them) out of|first or last in|Lower) "(levels|draws)"/g,
    (before, option) => `${before} ${flagOf(option)}`,
  ],
  [/--draws or "chains"/g, () => "--draws or --chains"],
  [/Remove "reference"/g, () => "Remove --no-reference"],
  [/--reference\b/g, () => "--no-reference"],
  [/\bRaise (tune and )?draws\b/g, (tune) => `Raise ${tune === "tune and " ? "--tune and " : ""}--draws`],
  [/(?<![\w"])(mle|map|fit)\(\)/g, (method) => `--method ${method === "fit" ? "nuts" : method}`],
  [/Use refitLoo\(\) or kFold\(\)/g, () => "Use the library's refitLoo() or kFold()"],
  [/\bUse loo\(\)/g, () => "Use --method loo"],
  [/See crossings\(\), or use/g, () => "Use"],
  [/, or make it null/g, () => ", or empty it"],
  [/Pass it again: loadFit\(file, \{ family \}\)/g, () => "Open it with the library's loadFit(file, { family })"],
];

export function inFlags(message: string): string {
  return REWRITES.reduce(
    (text, [pattern, rewrite]) =>
      text.replace(pattern, (whole, ...rest) => (typeof rest[0] === "number" ? rewrite(whole) : rewrite(...rest))),
    message,
  );
}
