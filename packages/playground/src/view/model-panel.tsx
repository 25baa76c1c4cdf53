/** Chooses the response and the order of its levels, the family and the link, and the rarer options. */

import type { FamilyDescription } from "ordinalia";
import type { VNode } from "preact";
import { withResponse } from "../formula-text.ts";
import { awaitsOrder, type Settings } from "../settings.ts";
import { Choice, type Editing } from "./fields.tsx";
import { LevelOrder } from "./level-order.tsx";

interface Props extends Editing {
  families: readonly FamilyDescription[];
  family: FamilyDescription;
}

export function ModelPanel({ columns, response, settings, families, family, onChange }: Props): VNode {
  const set = (change: Partial<Settings>): void => onChange({ ...settings, ...change });
  const setResponse = (chosen: string): void => {
    const column = columns.find(({ name }) => name === chosen);
    if (column) set({ formula: withResponse(settings.formula, column) });
  };
  const setFamily = (chosen: Settings["family"]): void => {
    const { needsOrder, links } = families.find(({ name }) => name === chosen) as FamilyDescription;
    const keepsLink = needsOrder && family.needsOrder && links.includes(settings.link);
    set({ family: chosen, link: keepsLink ? settings.link : links[0] });
  };
  const names = columns.map(({ name }) => [name] as const);
  const numbers = columns.filter(({ kind }) => kind === "numeric").map(({ name }) => [name] as const);

  return (
    <section>
      <Choice
        label="Response"
        value={response?.name ?? ""}
        options={response ? names : [["", "Choose a column"], ...names]}
        onChange={setResponse}
      />
      {response && family.hasLevels && response.levels.length > 0 && (
        <LevelOrder
          key={response.name}
          column={response}
          hint={
            family.hasOutside
              ? "First the answer that is outside the scale, then the lowest."
              : family.needsOrder
                ? "Lowest first."
                : "The first is the reference."
          }
          mustConfirm={awaitsOrder(settings, response, family)}
          settings={settings}
          onChange={onChange}
        />
      )}
      <div class="pairs">
        <Choice label="Family" value={family.name} options={families.map(({ name }) => [name])} onChange={setFamily} />
        <Choice
          label="Link"
          value={settings.link}
          options={family.links.map((link) => [link])}
          onChange={(link) => set({ link })}
        />
      </div>
      <label class="tick">
        <input
          type="checkbox"
          checked={settings.dropMissing}
          onChange={({ currentTarget }) => set({ dropMissing: currentTarget.checked })}
        />
        Drop rows with missing values
      </label>
      <details>
        <summary>Weights and seed</summary>
        <div class="pairs">
          <Choice
            label="Frequency weights"
            value={settings.weights}
            options={[["", "None"], ...numbers]}
            onChange={(weights) => set({ weights, likelihoodWeights: "" })}
          />
          <Choice
            label="Likelihood weights"
            value={settings.likelihoodWeights}
            options={[["", "None"], ...numbers]}
            onChange={(likelihoodWeights) => set({ likelihoodWeights, weights: "" })}
          />
          <label class="field">
            Seed
            <input
              type="number"
              min={0}
              value={settings.seed}
              onInput={({ currentTarget }) => currentTarget.value && set({ seed: currentTarget.valueAsNumber })}
            />
          </label>
        </div>
      </details>
    </section>
  );
}
