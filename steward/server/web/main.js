// Puts the page together.

import { freshId, get, hasToken, setToken, takeLinkToken } from "./api.js";
import { Chat } from "./chat.js";
import { $, fill, h } from "./dom.js";
import { acceptFiles } from "./files.js";
import { listen, listenAfresh } from "./notices.js";
import { afterTurn, isNarrow, setSide, setUpPanels } from "./panels.js";
import { complain, guarded, loadSite, site } from "./site.js";
import { ago, named, switchLanguage, t, translatePage } from "./words.js";

const COMPOSING = 229; // the key code by which Safari tells, since it ends the composition before the keydown
let chat;

function setUpTheme() {
  const root = document.documentElement;
  root.dataset.theme = localStorage.getItem("steward.theme") ?? "";
  $("theme").onclick = () => {
    const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const next = (root.dataset.theme || usual) === "dark" ? "light" : "dark";
    localStorage.setItem("steward.theme", (root.dataset.theme = next === usual ? "" : next));
  };
}

function setMenu(isOpen) {
  document.body.classList.toggle("menu-open", isOpen);
  $("open-menu").ariaExpanded = isOpen;
}

function closeDrawers() {
  setMenu(false);
  if (isNarrow.matches) setSide(false);
}

function setUpFrame() {
  $("language").onclick = switchLanguage;
  $("sign-out").hidden = !hasToken();
  $("sign-out").onclick = () => setToken(null);
  $("open-menu").onclick = () => (setMenu(true), $("new").focus());
  $("open-side").onclick = () => (setSide(true), $("panel").focus());
  $("close-side").onclick = () => (setSide(false), $("open-side").focus());
  $("shade").onclick = $("history").onclick = closeDrawers;
  (isNarrow.onchange = () => setSide(!isNarrow.matches))();
  addEventListener("keydown", ({ key, isComposing }) => {
    if (key !== "Escape" || isComposing || document.querySelector("dialog[open]")) return;
    closeDrawers();
    $("text").focus();
  });
}

function setUpComposer() {
  const text = $("text");
  text.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === COMPOSING) return;
    event.preventDefault();
    $("composer").requestSubmit();
  };
  $("composer").onsubmit = (event) => {
    event.preventDefault();
    const most = site.most_characters;
    if ([...text.value].length > most) complain(t("chat.too_long", { most }));
    else if (text.value.trim() && chat?.send(text.value.trim())) text.value = "";
  };
}

function setUpSite() {
  $("user").textContent = site.user;
  fill($("mode"), site.modes.map((mode) => h("option", { value: mode }, t(`mode.${mode}`))));
  $("mode").onchange = () => ($("hint").textContent = t(`mode.about_${$("mode").value}`));
  const example = (text) => h("button", { onclick: () => chat.send(text) && $("text").focus() }, text);
  const group = ([skill, texts]) => h("div", h("h3", named("skill", skill)), texts.map(example));
  const examples = h("div.examples", Object.entries(site.examples).map(group));
  fill($("welcome"), h("h2", t("welcome.title")), h("p.muted", t("welcome.text")), examples);
}

async function listConversations() {
  const past = await get("api/conversations");
  const item = ({ session_id, title, active_at }) => {
    const link = { href: `#${new URLSearchParams({ c: session_id })}`, "aria-current": session_id === chat.id };
    return h("li", h("a", link, h("span", title), h("small", ago(active_at))));
  };
  fill($("history"), past.length ? past.map(item) : h("li.muted", t("menu.none")));
  $("title").textContent = past.find(({ session_id }) => session_id === chat.id)?.title ?? t("menu.new");
}

/** The address names the conversation, so reloading and going back both work. */
async function openConversation() {
  const id = new URLSearchParams(location.hash.slice(1)).get("c") || freshId();
  history.replaceState(null, "", `#${new URLSearchParams({ c: id })}`);
  complain(null);
  const opened = (chat = new Chat(id));
  opened.addEventListener("turn", ({ detail }) => {
    if (opened === chat) afterTurn(detail?.trace_id);
    guarded(listConversations)();
  });
  listenAfresh();
  await opened.open();
}

async function start() {
  await loadSite();
  setUpSite();
  setUpPanels();
  acceptFiles(() => chat);
  $("new").onclick = () => {
    location.hash = `c=${freshId()}`;
    closeDrawers();
    $("text").focus();
  };
  addEventListener("hashchange", guarded(openConversation));
  await guarded(openConversation)();
  listen(() => chat);
}

translatePage();
setUpTheme();
setUpFrame();
setUpComposer();
addEventListener("hashchange", (event) => takeLinkToken() && event.stopImmediatePropagation());
if (!takeLinkToken()) guarded(start)();
