// What the plain pages share: live regions, a form's preview, and a few kinds of button.

import { copy } from "./copy.js";
import { morph } from "./morph.js";

const LOOK_MS = 500, RETRY_MS = 2000, PATIENCE_MS = 6000, COPIED_MS = 2000;
const UNCHANGED = 204, GONE = 404;
const { token, here } = document.body.dataset;
const trouble = document.getElementById("trouble");
const all = (selector) => [...document.querySelectorAll(selector)];

// The page at that path as it now is, or null if it is still at that version. Throws if there is none.
async function look(path, version = "") {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const headers = { "Matchbox-Live": token, "Matchbox-Here": here, "Matchbox-Version": version };
    const response = await fetch(path, { headers, signal: patience.signal });
    // Signed out, or no longer its teacher: the names must not stay on the screen.
    if (response.status === GONE) location.reload();
    if (response.status === UNCHANGED) return null;
    if (!response.ok) throw new Error(response.statusText);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return { page, version: response.headers.get("Matchbox-Version") };
  } finally {
    clearTimeout(timer);
  }
}

// Safari does not keep the scroll when something comes or goes above what is being read.
function update(regions, page) {
  const anchor = scrollY && all("[data-live] [id]").find((each) => each.offsetHeight && each.getBoundingClientRect().top >= 0);
  const top = anchor && anchor.getBoundingClientRect().top;
  for (const region of regions) morph(region, page.getElementById(region.id) ?? region);
  if (anchor?.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - top);
}

// Plain requests get through any school's filter.
async function keepLive(version) {
  let wait = LOOK_MS;
  try {
    const newer = !document.hidden && (await look(here, version));
    if (newer) update(all("[data-live]"), newer.page);
    version = newer ? newer.version : version;
    trouble.hidden = true;
  } catch {
    [trouble.hidden, wait] = [false, RETRY_MS];
  }
  setTimeout(keepLive, wait, version);
}

let previews = 0;
async function preview(region) {
  const mine = ++previews;
  const query = new URLSearchParams(new FormData(region.querySelector("form")));
  const newer = await look(`${region.dataset.previews}?${query}`).catch(() => null);
  if (mine !== previews) return;
  trouble.hidden = Boolean(newer);
  if (newer) update([region], newer.page);
}

function unfold(button) {
  const isOpen = document.getElementById(button.getAttribute("aria-controls")).classList.toggle("open");
  button.setAttribute("aria-expanded", isOpen);
}

function fillIn(button) {
  const field = button.form.elements[button.dataset.fills];
  field.value = button.value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function copyAndSaySo(button) {
  if (button.hasAttribute("data-kept")) return;
  const label = button.textContent;
  button.toggleAttribute("data-kept", true);
  copy(button);
  setTimeout(() => {
    button.textContent = label;
    button.removeAttribute("data-kept");
  }, COPIED_MS);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[aria-controls][aria-expanded]")) unfold(target);
  else if (target.matches("[data-fills]")) fillIn(target);
  else if (target.matches("[data-copies]")) copyAndSaySo(target);
  else if (target.matches("[data-prints]")) {
    // Only that part, or a teacher's code could go home on the note for parents.
    const part = target.closest(".printed");
    for (const each of all(".printed")) each.classList.toggle("printing", each === part);
    document.body.classList.toggle("prints-one", Boolean(part));
    print();
  }
});
document.addEventListener("input", ({ target }) => {
  const region = target.closest("[data-previews]");
  region?.querySelector(".refusal")?.remove();
  if (region) preview(region);
});

// A form leads back to the top of its page, and the person was further down.
addEventListener("submit", () => sessionStorage.setItem("scrolled", JSON.stringify([here, scrollY])));
const [left, scrolled] = JSON.parse(sessionStorage.getItem("scrolled") ?? "[]");
sessionStorage.removeItem("scrolled");
const refusal = document.querySelector(".refusal:not([hidden])");
if (refusal) refusal.focus();
else if (left === here && !document.getElementById("notice") && !location.hash) scrollTo(0, scrolled);

addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
  // After Back, the browser has filled the form in again.
  else setTimeout(() => all("[data-previews]").forEach(preview));
});
for (const field of all("[name=browser_zone]")) field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (all("[data-live]").length) setTimeout(keepLive, LOOK_MS);
