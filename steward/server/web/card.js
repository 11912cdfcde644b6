// A proposal as a card. Steward's own words are always on it, since they hold every caveat.

import { h } from "./dom.js";
import { nameOf, titleOf } from "./site.js";
import { stay } from "./tables.js";
import { money, t, when } from "./words.js";

const MOST_CHANGES = 6;

const booking = (terms) => [
  `${nameOf(terms.city)} · ${nameOf(terms.room_type)}`,
  stay(terms),
  `${t("nights", { count: terms.nights })} · ${money(terms.total)}`,
];
const event = (row) => [row.title, when(row), row.location, row.participants?.join(", ")];

// Each gives `changes`, as pairs of lines before and after, and `sums`, of which the first is what a yes costs.
const VIEWS = {
  book_room: (terms) => ({ changes: [[null, booking(terms)]], sums: { total: terms.total, later_fee: terms.fee } }),
  change_order: (terms) => ({
    changes: [[booking(terms.before), booking(terms)]],
    sums: { [terms.cost < 0 ? "refund" : "extra"]: terms.cost.replace("-", ""), later_fee: terms.fee },
  }),
  cancel_order: (terms) => ({ changes: [[booking(terms), t("card.cancelled")]], sums: { fee: terms.fee } }),
  create_event: (terms) => ({ changes: [[null, event(terms.event)]] }),
  update_event: (terms) => ({ changes: [[event(terms.before), event(terms.event)]] }),
  delete_event: (terms) => ({ changes: terms.events.map((one) => [event(one), t("card.deleted")]) }),
};

export function card(proposal, text, buttons) {
  const view = viewOf(proposal);
  return h(
    "section.card",
    h("h3", titleOf(proposal.tool)),
    view && [view.changes.slice(0, MOST_CHANGES).map(change), more(view), sums(view.sums ?? {})],
    h(view ? "p.text.small" : "p.text", text),
    buttons,
  );
}

/** A plan is drawn only if every one of its writes can be. */
function viewOf({ tool, terms }) {
  if (!("more_steps" in terms)) return VIEWS[tool]?.(terms);
  const views = terms.steps.map(viewOf);
  if (!views.length || !views.every(Boolean)) return null;
  const unseen = views.reduce((sum, view) => sum + (view.unseen ?? 0), terms.more_steps);
  return { changes: views.flatMap((view) => view.changes), unseen, sums: Number(terms.cost) ? { net: terms.cost } : {} };
}

function change([before, after]) {
  const side = (name, lines, others) => {
    const differs = (line, at) => Array.isArray(others) && line !== others[at];
    const shown = Array.isArray(lines)
      ? lines.map((line, at) => line && h(differs(line, at) ? "p.differs" : "p", line))
      : h("p.gone", lines);
    return h(`div.${name}`, h("small", t(before ? `card.${name}` : "card.new")), shown);
  };
  return h("div.change", before && side("before", before, after), side("after", after, before));
}

function more({ changes, unseen = 0 }) {
  const count = Math.max(0, changes.length - MOST_CHANGES) + unseen;
  return count > 0 && h("p.muted", t("card.more", { count }));
}

function sums(amounts) {
  const one = ([name, amount]) => h("p", h("span", t(`card.${name}`)), h("b", money(amount)));
  return Object.keys(amounts).length > 0 && h("div.sums", Object.entries(amounts).map(one));
}
