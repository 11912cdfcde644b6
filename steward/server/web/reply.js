// One response, drawn: its messages, buttons, rows and sources.

import { download, post } from "./api.js";
import { card } from "./card.js";
import { h, icon } from "./dom.js";
import { inspect } from "./panels.js";
import { guarded } from "./site.js";
import { isKnown, table, tag } from "./tables.js";
import { named, t } from "./words.js";

const LISTED = /^(?:-|(\d+)\.) /;
const UNDER_A_DAY = /^ {2}\S/;
const TONES = { done: "good", failed: "bad", denied: "bad", conflict: "warn", partial: "warn", unknown: "warn" };

export const notice = (text) => h("div.notice", icon("bell"), h("p.text", text));

/** `press` is called with a button that the user chose. */
export function reply({ response, misunderstood }, press) {
  const { messages, rows, sources, proposal } = response;
  const lister = isKnown(rows) && messages.find((one) => !one.notice && !one.buttons && listIn(one.text, rows));
  const drawn = messages.map((message) => {
    if (message.notice) return notice(message.text);
    if (message === lister) return withTable(message.text, rows);
    if (!message.buttons) return h("p.text", message.text);
    const isProposal = proposal && message.buttons[0].payload === `confirm:${proposal.id}`;
    if (isProposal) return card(proposal, message.text, buttons("actions", message, press));
    return [h("p.text", withoutOptions(message)), buttons("options", message, press)];
  });
  return h(
    "div.reply",
    drawn,
    !lister && rows.length > 1 && h("details", h("summary", t("chat.rows", { count: rows.length })), table(rows)),
    sources.map(source),
    downloads(response),
    footer(response, misunderstood),
  );
}

/** Finds the lines that a table can stand for: one for each row, with nothing between them but an agenda's days. */
function listIn(text, rows) {
  const lines = text.split("\n");
  const isAgenda = (line) => UNDER_A_DAY.test(line) && rows.some(({ title }) => title && line.includes(title));
  const own = lines.map((line) => LISTED.test(line) || isAgenda(line));
  const isDay = (at) => !own[at] && isAgenda(lines[at + 1] ?? "");
  const [start, to] = [own.indexOf(true), own.lastIndexOf(true) + 1];
  const isWhole = own.slice(start, to).every((is, at) => is || isDay(start + at));
  if (!isWhole || own.filter(Boolean).length !== rows.length) return null;
  const from = start > 0 && isDay(start - 1) ? start - 1 : start;
  return { above: lines.slice(0, from), below: lines.slice(to), first: Number(lines[start].match(LISTED)?.[1]) };
}

function withTable(text, rows) {
  const { above, below, first } = listIn(text, rows);
  const words = (lines) => lines.length > 0 && h("p.text", lines.join("\n"));
  return [words(above), table(rows, first || null), words(below)];
}

function withoutOptions({ text, buttons }) {
  const numbered = buttons.map(({ title }, at) => `\n${at + 1}. ${title}`).join("");
  return text.endsWith(numbered) ? text.slice(0, -numbered.length) : text;
}

function buttons(kind, message, press) {
  const one = (button, at) =>
    h(
      kind === "actions" && at === 0 ? "button.primary" : "button",
      { onclick: () => press(button) },
      kind === "options" && h("span.muted", at + 1),
      button.title,
    );
  return h(`fieldset.${kind}`, message.buttons.map(one));
}

const source = ({ source, heading, text }) =>
  h("details.source", h("summary", t("chat.source", { source, heading })), h("blockquote.text", text));

function downloads({ search_id, status, task }) {
  const isExport = status === "answered" && task?.tool === "export_leads";
  const query = { search_id: search_id ?? task?.params.search_id };
  const one = (name, label) =>
    h("button.slim", { onclick: guarded(() => download(name, query)) }, icon("download"), label);
  return (search_id || isExport) && h("div.downloads", one("leads.csv", "CSV"), one("leads.xlsx", "Excel"));
}

function footer({ status, trace_id }, misunderstood) {
  const toggle = async () => {
    const saved = await post(`api/traces/${trace_id}/mark`, { misunderstood: mark.ariaPressed !== "true" });
    mark.ariaPressed = saved.misunderstood;
  };
  const pressed = { "aria-pressed": Boolean(misunderstood), onclick: guarded(toggle) };
  const mark = h("button.quiet.slim", pressed, icon("flag"), t("chat.misunderstood"));
  return h(
    "footer",
    status in TONES && tag(named("status", status), TONES[status]),
    h("button.quiet.slim", { onclick: () => inspect(trace_id) }, icon("inspect"), t("chat.inspect")),
    mark,
  );
}
