/** The helper's hints, advice and review. */

import { givenAway } from "pocket/wordle/review.js";
import { SETTINGS } from "pocket/page/settings.js";
import { decimal, t } from "pocket/page/texts.js";
import { button, capitals, tag } from "pocket/page/view.js";

/** @import { likeliestFact } from "pocket/wordle/hints.js" */
/** @import { Advice } from "pocket/wordle/ranking.js" */
/** @import { Turn } from "pocket/wordle/review.js" */
/** @import { Part } from "pocket/page/view.js" */

/** @param {number} share */
const percent = (share) => (!share ? "–" : share < 0.01 ? "<1%" : `${Math.round(100 * share)}%`);

/** @param {string[]} heads @param {Part[][]} rows */
function table(heads, rows) {
  const head = heads.map((text) => tag("th", [text], { scope: "col" }));
  const body = rows.map((cells) => cells.map((cell) => tag("td", [cell])));
  return tag(
    "table.table",
    [head, ...body].map((cells) => tag("tr", cells)),
  );
}

/** @param {Advice[]} best */
export function advice(best) {
  const heads = [
    t("advice.best"),
    t("advice.turns"),
    t("advice.chance"),
    t("advice.risk"),
    t("advice.strike"),
  ];
  const rows = best.map(({ word, turns, chance, risk }) => [
    button("chip", capitals(word), "play", word),
    decimal(turns),
    percent(chance),
    percent(risk),
    button("icon", "✕", "strike", word, t("strike.word", { word: capitals(word) })),
  ]);
  return [table(heads, rows)];
}

/** @param {string} guess @param {number} lost */
export function rating(guess, lost) {
  const level = SETTINGS.verdicts.findIndex((most) => lost < most);
  const cost = lost < 0.005 ? "." : t("rating.cost", { turns: decimal(lost) });
  return [tag("b", [t(`verdict.${level}`, { word: capitals(guess) })]), cost];
}

/** @param {ReturnType<typeof likeliestFact>} fact */
export function oneLetter(fact) {
  if (!fact) return [tag("p.lead", [`💡 ${t("hint.none")}`])];
  const values = { letter: capitals(fact.letter), place: fact.place, chance: percent(fact.chance) };
  const sure = fact.chance > 0.995 ? "sure" : "likely";
  return [tag("p.lead", [`💡 ${t(`hint.${sure}.${fact.place ? "place" : "letter"}`, values)}`])];
}

/** @param {string[]} words */
export function bringBack(words) {
  const label = t(words.length > 1 ? "struck.all" : "struck.one", { word: capitals(words[0]) });
  return [tag("p.line", [button("button", label, "restore", words.join(" "))])];
}

/** @param {string} guess */
export const lastTurn = (guess) => [
  tag("p", [t("last.how", { word: capitals(guess) })]),
  tag("p.line", [button("button", t("last.confirm"), "confirm", "")]),
];

/** The two Russian games give yellow opposite meanings. @param {string} palette The one that Wordle would keep. */
export const whichGame = (palette) => [
  tag("span.line.centre", [
    t("ask.game"),
    button("button", "Wordle", "palette", palette, "", { "data-swatch": "green" }),
    button("button", "«5 букв»", "palette", "5bukv", "", { "data-swatch": "yellow" }),
  ]),
];

export const stillYellow = () => [
  t("palette.still"),
  " ",
  button("button", t("palette.use", { name: t("palette.standard") }), "palette", "standard"),
];

/** @param {string} touched The doubtful tile that was tapped last. @param {string} selected The one that awaits a letter. */
export const doubts = (touched, selected) => [
  tag("p.message.error", [
    t(selected ? "doubt.type" : "doubt.check"),
    " ",
    button("button", t("doubt.trust"), "trust", ""),
    ...(touched && !selected ? [" ", button("button", t("doubt.letter"), "letter", "")] : []),
  ]),
];

export const offerTheReview = () => [
  tag("p.line", [button("button", t("review.show"), "showReview", "")]),
];

/** @param {Turn[]} turns @param {{answer: string, turns: number, fails: number} | null} people */
export function reviewed(turns, people) {
  const heads = [
    t("review.guess"),
    t("review.left"),
    t("review.best"),
    t("review.cost"),
    t("review.luck"),
  ];
  const rows = turns.map(({ guess, before, after, best, turns, risk, luck }) => [
    tag("b", [capitals(guess)]),
    `${decimal(before, 0)} → ${after ? decimal(after, 0) : "✓"}`,
    best === guess ? t("review.yours") : capitals(best),
    (best === guess ? "–" : `${turns < 0 ? "" : "+"}${decimal(turns)}`) +
      (risk >= 0.01 ? t("review.risk", { risk: percent(risk) }) : ""),
    decimal(luck, 0),
  ]);
  const beside = people
    ? t("review.people", {
        word: capitals(people.answer),
        turns: decimal(people.turns, 1),
        fails: percent(people.fails || 0.001),
      })
    : "";
  return [
    tag("p", [t("review.total", { turns: givenAway(turns) }), " ", beside]),
    table(heads, rows),
    tag("p.note", [t("review.par")]),
    tag("p.line", [button("button", t("review.copy"), "line", "")]),
  ];
}
