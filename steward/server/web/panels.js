// The side panel's tabs.

import { $, fill, h } from "./dom.js";
import { inspector } from "./inspector.js";
import { drafts, orders, week } from "./records.js";
import { site } from "./site.js";
import { t } from "./words.js";

const DRAW = { events: () => week(refresh), orders, emails: drafts, inspector: () => inspector(traceId) };
export const isNarrow = matchMedia("(max-width: 1150px)");
let shown, traceId, drawing;

export function setUpPanels() {
  const names = Object.keys(DRAW).filter((name) => name === "inspector" || site.listings.includes(name));
  const tab = (name) => h("button", { id: `tab-${name}`, role: "tab", onclick: () => show(name) }, t(`side.${name}`));
  fill($("tabs"), names.map(tab));
  $("tabs").onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) show(names.at((names.indexOf(shown) + step) % names.length)).focus();
  };
  show(names[0]);
}

export function setSide(isOpen) {
  document.body.classList.toggle("side-open", isOpen);
  $("open-side").ariaExpanded = isOpen;
}

export function inspect(id) {
  traceId = id;
  setSide(true);
  show("inspector").focus();
}

/** The inspector follows the conversation. */
export function afterTurn(id) {
  traceId = id;
  refresh();
}

export async function refresh() {
  const mine = (drawing = DRAW[shown]().catch((error) => h("p.error", error.message)));
  const content = await mine;
  if (mine !== drawing) return;
  const focused = $("panel").contains(document.activeElement) && document.activeElement.id;
  fill($("panel"), content);
  if (focused) $(focused)?.focus();
}

function show(name) {
  shown = name;
  for (const tab of $("tabs").children) {
    tab.ariaSelected = tab.id === `tab-${name}`;
    tab.tabIndex = tab.id === `tab-${name}` ? 0 : -1;
  }
  $("panel").setAttribute("aria-labelledby", `tab-${name}`);
  $("panel").scrollTop = 0;
  refresh();
  return $(`tab-${name}`);
}
