// Keeps the projector's page up to date, counts down, and steps through the reveal.

import { Line } from "./line.js";
import "./taps.js";

const $ = (id) => document.getElementById(id);
const REVOKED = 4004;
const KEYS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

// The server's clock less this computer's, in seconds. A classroom's is often wrong.
let skew = 0;
let step = 0;
// Which reveal that is a step of.
let showing;

new Line({ path: () => `${location.pathname}/live`, heard, closed }).open();
setInterval(countDown, 250);
arrange();

function heard({ now, language, regions }) {
  // The page has words outside its regions too.
  if (language !== document.documentElement.lang) return location.reload();
  skew = now - Date.now() / 1000;
  $("trouble").hidden = true;
  for (const [name, html] of Object.entries(regions)) {
    morph($(name), Object.assign($(name).cloneNode(), { innerHTML: html }));
  }
  countDown();
  arrange();
}

function closed({ code }) {
  const { offline, revoked } = $("trouble").dataset;
  Object.assign($("trouble"), { hidden: false, textContent: code === REVOKED ? revoked : offline });
  if (code === REVOKED) $("trouble").parentNode.replaceChildren($("trouble"));
  return code === REVOKED;
}

// Changes only what differs, so that a column of beads is seen to grow.
function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.data === fresh.data || (old.data = fresh.data));
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const [olds, news] = [[...old.childNodes], [...fresh.childNodes]];
  news.forEach((child, at) => (olds[at] ? morph(olds[at], child) : old.append(child)));
  olds.slice(news.length).forEach((child) => child.remove());
}

// More than a day is not worth counting down, and the deadline is beside it anyway.
function countDown() {
  const clock = document.querySelector("[data-until]");
  if (!clock) return;
  const left = Math.max(Math.ceil(clock.dataset.until - Date.now() / 1000 - skew), 0);
  clock.parentNode.hidden = left >= 24 * 3600;
  clock.textContent = new Date(left * 1000).toISOString().slice(11, 19).replace(/^(00:)?0?/, "");
}

function turn(by) {
  document.querySelectorAll("#exhibit .slide").forEach(fit);
  const slides = [...document.querySelectorAll("#reveal .slide")];
  const newest = document.querySelector("[data-showing]")?.dataset ?? {};
  if (newest.showing !== showing) [showing, step] = [newest.showing, Number(newest.slide ?? 0)];
  step = Math.max(Math.min(step + by, slides.length - 1), 0);
  if (!slides.length) return;
  slides.forEach((slide, at) => (slide.hidden = at !== step));
  fit(slides[step]);
  const [back, next] = document.querySelectorAll("[data-step]");
  [back.disabled, next.disabled] = [step === 0, step === slides.length - 1];
  const { template } = $("place").dataset;
  $("place").textContent = template.replace("{step}", step + 1).replace("{steps}", slides.length);
}

// A long slide's words shrink until all of them are on the wall.
function fit(slide) {
  for (let tenths = 10; tenths > 3; tenths--) {
    slide.style.setProperty("--fit", tenths / 10);
    if (slide.scrollHeight <= slide.clientHeight) return;
  }
}

// The aliases shrink a little to fit. Beyond that the oldest give way, and are counted.
function fitRoll(roll) {
  const more = roll.querySelector(".more");
  const aliases = [...roll.querySelectorAll("li")];
  const showFirst = (count) => {
    aliases.forEach((alias, at) => (alias.hidden = at >= count));
    more.hidden = count === aliases.length;
    more.textContent = more.hidden ? "" : more.dataset.template.replace("{count}", aliases.length - count);
  };
  const fits = () => roll.scrollHeight <= roll.clientHeight;
  showFirst(aliases.length);
  for (const scale of [1, 0.9, 0.8]) {
    roll.style.setProperty("--fit", scale);
    if (fits()) return;
  }
  const { bottom } = roll.getBoundingClientRect();
  let count = aliases.filter((alias) => alias.getBoundingClientRect().bottom <= bottom).length;
  do showFirst(count);
  while (!fits() && count-- > 0);
}

function arrange() {
  turn(0);
  document.querySelectorAll(".roll").forEach(fitRoll);
}

addEventListener("resize", arrange);
document.addEventListener("click", ({ target }) => target.dataset.step && turn(Number(target.dataset.step)));
document.addEventListener("keydown", ({ key }) => KEYS[key] && turn(KEYS[key]));
