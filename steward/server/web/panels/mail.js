// Drafts and scheduled mail, beside what their recipients wrote; what was sent, with its replies; and files to attach.

import { get } from "../api.js";
import { buttonFor, start } from "../controls/act.js";
import { fieldsOf, formInPlace } from "../controls/form.js";
import { uploader } from "../controls/uploader.js";
import { facts, h } from "../dom.js";
import { guarded, listing } from "../site.js";
import { tag } from "../tables.js";
import { fileSize, moment, named, t } from "../words.js";

const [PAGE, MOST_BESIDE] = [20, 3];
const TONES = { failed: "bad", unknown: "warn", queued: "warn" };
let shown = PAGE;

const part = (name, ...content) => h("section.part", h("h3", t(`mail.${name}`)), content);
const subjectOf = (mail) => mail.subject || t("mail.no_subject");
const newestFirst = (one, other) => Date.parse(other.at) - Date.parse(one.at);

export async function mail(redraw) {
  const [rows, inbox, files] = await Promise.all(["emails", "inbox", "attachments"].map(listing));
  const [own, received] = [rows.filter((row) => !row.copy_of).reverse(), inbox ?? []];
  const waiting = (status) =>
    [...Map.groupBy(own.filter((row) => row.status === status), (row) => row.draft_id).values()].map((batch) => draft(batch.reverse(), received));
  const [drafts, scheduled] = [waiting("draft"), waiting("scheduled")];
  const past = threads(own.filter((row) => !["draft", "scheduled"].includes(row.status)), received);
  const more = h("button.slim", { id: "more-mail", onclick: () => ((shown += PAGE), redraw()) }, t("menu.more"));
  const file = ({ name, size }) => h("div.bar", h("span", name), h("small", fileSize(size)));
  return [
    part("drafts", drafts.length ? drafts : h("p.muted", t("drafts.none"))),
    scheduled.length > 0 && part("scheduled", scheduled),
    past.length > 0 && part("past", past.slice(0, shown).map(thread), past.length > shown && h("div", more)),
    part("files", files.map(file), uploader(redraw)),
  ];
}

function letter({ cc, bcc, attachments, body }) {
  const files = attachments.map(({ name, size }) => `${name} (${fileSize(size)})`);
  const lists = [[t("mail.cc"), cc], [t("mail.bcc"), bcc], [t("mail.attached"), files]];
  return [facts(lists.map(([label, items]) => [label, items.join(t("comma"))])), h("p.text", body)];
}

/** The messages of a batch are one draft, and are edited, sent and discarded together. */
function draft(batch, received) {
  const [first] = batch;
  const [which, name, isScheduled] = [{ draft_id: first.draft_id }, subjectOf(first), first.status === "scheduled"];
  const edit = async () => {
    const fields = await fieldsOf({ tool: "edit_draft", terms: await get(`api/drafts/${first.draft_id}`) });
    const submit = (given, about) => start("edit_draft", { ...which, ...given }, name, about);
    formInPlace([text, actions], fields, { label: t("form.save"), submit });
  };
  const text = h("div.list", batch.length > 1 && facts([[t("field.to"), batch.map(({ label }) => label).join(t("comma"))]]), letter(first));
  const actions = h(
    "div.actions",
    buttonFor(t(isScheduled ? "mail.send_now" : "mail.send"), name, () => start("send_email", { ...which, ...(isScheduled && { at_once: true }) }, name)),
    buttonFor(t("card.edit"), name, guarded(edit)),
    buttonFor(t(isScheduled ? "mail.cancel" : "mail.discard"), name, () => start("discard_draft", which, name)),
  );
  const theirs = received.filter((one) => batch.some(({ to }) => to === one.from)).slice(0, MOST_BESIDE);
  const whom = batch.length > 1 ? `${first.label} ${t("card.more", { count: batch.length - 1 })}` : first.label;
  const time = isScheduled && h("small", t(first.unless_replied ? "mail.unless" : "mail.goes", { time: moment(first.at) }));
  const summary = h("summary", h("b", name), h("small", whom), time);
  return h("details.record.mail", { id: `draft-${first.draft_id}` }, summary, text, actions, theirs.map(incoming));
}

/** Each sent message with what answers it, and each received one that answers none. The latest news comes first. */
function threads(sent, received) {
  const ids = new Set(sent.map(({ id }) => id));
  const answers = Map.groupBy(received, ({ email_id }) => (ids.has(email_id) ? email_id : null));
  const own = sent.map((one) => ({ sent: one, replies: answers.get(one.id) ?? [] }));
  const all = [...own, ...(answers.get(null) ?? []).map((one) => ({ replies: [one] }))];
  return all.map((one) => ({ ...one, at: (one.replies[0] ?? one.sent).at })).sort(newestFirst);
}

function thread({ sent, replies, at }) {
  const first = sent ?? replies[0];
  const state = !sent ? "received" : sent.bounce ? "bounced" : replies.some(({ kind }) => kind === "reply") ? "answered" : sent.status;
  const mark = tag(named("mail_state", state), { ...TONES, bounced: "bad", answered: "good" }[state]);
  const summary = h("summary", h("b", subjectOf(first)), " ", mark, h("small", `${first.label} · ${moment(at)}`));
  const again = sent?.status === "failed" && buttonFor(t("chat.retry"), subjectOf(sent), () => start("send_email", { draft_id: sent.id }, subjectOf(sent)));
  const own = sent && [h("div.list", letter(sent), sent.detail && h("small.error", sent.detail)), again && h("div.actions", again)];
  return h("details.record.mail", { id: `mail-${first.id}` }, summary, own, replies.toReversed().map(incoming));
}

/** Its words are a stranger's, and only ever text. */
function incoming(message) {
  const answer = () => {
    const field = { name: "body", label: t("mail.your_answer"), kind: "text", entity: "body", value: null, required: true };
    const submit = (given, about) => start("send_email", { message_id: message.id, ...given }, message.label, about);
    formInPlace([actions], [field], { label: t("form.go_on"), submit });
  };
  const marks = [["automatic", "bounce"].includes(message.kind) && message.kind, message.opts_out && "opts_out"].filter(Boolean);
  const actions = !marks.length && h("div.actions", buttonFor(t("mail.answer"), message.label, answer));
  const heading = h("small", `${message.label} · ${moment(message.at)}`, marks.map((mark) => [" ", tag(named("mail_state", mark), "warn")]));
  return h("div.incoming.list", heading, h("p.text", message.text), actions);
}
