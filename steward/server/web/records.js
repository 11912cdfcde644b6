// The week, the bookings and the drafts, as the database has them now.

import { download, get } from "./api.js";
import { h, icon } from "./dom.js";
import { guarded, loadSite, nameOf } from "./site.js";
import { eventTags, orderTag, stay } from "./tables.js";
import { addDays, clock, dateOf, day, money, t } from "./words.js";

let weeksAhead = 0;

export async function week(redraw) {
  const { today, zone } = await loadSite(); // either may have changed since the page was opened
  const days = Array.from({ length: 7 }, (_, at) => addDays(today, 7 * weeksAhead + at));
  const events = await get("api/events", { from: days[0], to: addDays(days[6], 1) });
  const turner = (name, step) => {
    const onclick = () => ((weeksAhead += step), redraw());
    return h("button.quiet", { id: `week-${name}`, "aria-label": t(`week.${name}`), onclick }, icon(name));
  };
  const oneDay = (date) => {
    const own = events.filter((event) => isOn(event, date)).map((event) => entry(event, date));
    const heading = h("h3", day(date), date === today && h("span.tag.good", t("week.today")));
    return h("section.day", heading, own.length ? own : h("p.muted", t("week.free")));
  };
  const save = h("button.slim", { onclick: guarded(() => download("calendar.ics")) }, icon("download"), t("week.save"));
  return [
    h("div.bar", turner("back", -1), h("b", `${day(days[0])} – ${day(days[6])}`), turner("forward", 1)),
    days.map(oneDay),
    h("div.bar", h("small", zone), save),
  ];
}

function isOn({ start, end, all_day }, date) {
  const last = all_day || clock(end) === "00:00" ? addDays(end, -1) : dateOf(end);
  return dateOf(start) === date || (dateOf(start) < date && date <= last);
}

function entry(event, date) {
  const edge = (iso) => (dateOf(iso) === date ? clock(iso) : "…");
  const hours = [...new Set([event.start, event.end])].map(edge).join("–");
  const about = [event.location, ...event.participants].filter(Boolean).join(" · ");
  return h(
    event.important ? "div.event.important" : "div.event",
    h("time", event.all_day ? t("event.all_day") : hours),
    h("div", event.title, eventTags({ reminder: event.reminder, important: event.important }), about && h("small", about)),
  );
}

export async function orders() {
  const one = (order) =>
    h(
      "section.record",
      h("div.bar", h("b", `${nameOf(order.city)} · ${nameOf(order.room_type)}`), orderTag(order)),
      h("p", stay(order)),
      h("div.bar", h("small", order.id), h("span", money(order.total))),
      order.open && h("small", Number(order.fee) ? t("orders.fee", { fee: money(order.fee) }) : t("orders.free")),
    );
  return orElse((await get("api/orders")).map(one), "orders.none");
}

export async function drafts() {
  const one = ({ subject, name, to, body }) =>
    h("details.record", h("summary", h("b", subject), h("small", [name, to].filter(Boolean).join(" · "))), h("p.text", body));
  const emails = await get("api/emails");
  return orElse(emails.filter(({ status }) => status === "draft").reverse().map(one), "drafts.none");
}

const orElse = (drawn, key) => (drawn.length ? drawn : h("p.empty", t(key)));
