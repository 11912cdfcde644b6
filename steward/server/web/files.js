// A file that is dropped or chosen is shown first, and imported only on a press.

import { hasToken, upload } from "./api.js";
import { $, facts, fill, h } from "./dom.js";
import { refresh } from "./panels.js";
import { complain, site } from "./site.js";
import { table } from "./tables.js";
import { named, t } from "./words.js";

export function acceptFiles(currentChat) {
  const take = (files) => (files.length > 1 ? complain(t("file.one_only")) : files[0] && preview(files[0], currentChat()));
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  $("attach").hidden = !site.imports.suffixes.length;
  $("attach").onclick = () => $("file").click();
  $("file").accept = site.imports.suffixes.join(",");
  $("file").onchange = () => {
    take([...$("file").files]);
    $("file").value = "";
  };
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    $("drop").hidden = false;
  });
  $("drop").ondragleave = () => ($("drop").hidden = true);
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    $("drop").hidden = true;
    if (!document.querySelector("dialog[open]")) take([...event.dataTransfer.files]);
  });
}

async function preview(file, chat) {
  const [dialog, body, actions] = [$("import"), h("div.body", { role: "status" }), h("div.actions")];
  const query = { name: file.name, session_id: chat.id, mode: $("mode").value };
  const close = (key) => h("button", { onclick: () => dialog.close() }, t(key));
  const show = (content, ...buttons) => {
    fill(body, content);
    fill(actions, buttons).lastChild?.focus();
  };
  const fail = (message) => show(h("p.error", message), close("close"));
  const store = async (more) => {
    show(h("p.waiting", h("span.dots"), t("file.importing")));
    try {
      const result = await upload("api/imports", { ...query, ...more }, file);
      const lines = [t("file.tally", result)];
      if (result.removed > 0) lines.push(t("file.removed", { count: result.removed }));
      if (result.made_personal) lines.push(t("file.made_personal"));
      show([...lines.map((line) => h("p", line)), remarks(result)], close("close"));
      if (!dialog.open) chat.tell(`${file.name}: ${lines.join(" ")}`);
      $("sign-out").hidden = !hasToken();
    } catch (error) {
      fail(error.mayPass ? t("file.interrupted") : error.message);
    }
    refresh();
  };
  fill(dialog, h("h2", { id: "import-title" }, file.name), body, actions).showModal();
  if (query.mode === "read_only") return fail(t("file.read_only"));
  if (file.size > site.imports.most_bytes) return fail(t("file.too_large", { most: site.imports.most_bytes / 2 ** 20 }));
  show(h("p.waiting", h("span.dots"), t("file.reading")), close("cancel"));
  try {
    const found = await upload("api/imports/preview", query, file);
    const go = found.count > 0 && h("button.primary", { onclick: () => store() }, t("file.import"));
    const count = found.missing?.length;
    const prune = count > 0 && h("button", { onclick: () => store({ remove_missing: true }) }, t("file.remove", { count }));
    show(contents(found), prune, go, close("cancel"));
  } catch (error) {
    fail(error.message);
  }
}

function contents(found) {
  const columns = Object.entries(found.columns).map(([field, heading]) => `${heading} → ${named("field", field)}`);
  return [
    h("p", t(`file.${found.kind}`, found), !found.is_whole && t("file.and_more")),
    found.rows.length > 0 && table(found.rows),
    facts([
      [t("file.encoding"), found.encoding],
      [t("file.columns"), columns.join(" · ")],
      [t("file.other_columns"), found.other_columns.join(" · ")],
    ]),
    found.missing?.length > 0 && [h("p", t("file.missing", { count: found.missing.length })), table(found.missing)],
    remarks(found),
  ];
}

function remarks({ problems, left_out, notes }) {
  const problem = ({ line, reason }) => h("li", line ? t("file.line", { line, reason }) : reason);
  const heading = h("summary", t("file.left_out", { count: left_out }));
  return [
    left_out > 0 && h("details", { open: "" }, heading, h("ul", problems.map(problem))),
    notes.map((note) => h("p.muted", note)),
  ];
}
