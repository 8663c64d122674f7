// Sends what is tapped or typed, and hands each reply to the stage. It knows no rules or words.

import { signIn } from "./account.js";
import { Line, post } from "./line.js";
import * as stage from "./stage.js";
import "./taps.js";

const $ = (id) => document.getElementById(id);
const SIGNED_OUT = 4001;
// By close code, the words for one after which the page stays closed.
const FINAL = { 4002: "crowded", 4003: "madeRoom" };
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const UPLOAD_SECONDS = 130;

const { code, word, browserLanguage } = document.body.dataset;
// What the address asks for, until it has been done. It takes no seat without a name or a tap.
let errand = code ? `/start join-${code}` : word && `/start ${word}`;
let browser = null;
let tab = null;
// The requests that await an answer, by their number. They outlast the connection.
const asked = new Map();
let lastRef = 0;
// A request that is to be sent again with a name.
let nameless = code ? { say: errand } : null;
// A long job that has been accepted, and has shown nothing yet.
let starting = null;
let hadFarewell = false;

const query = new URLSearchParams({
  page: crypto.getRandomValues(new Uint32Array(3)).join(""),
  zone: Intl.DateTimeFormat().resolvedOptions().timeZone ?? "",
  code,
  language: browserLanguage,
});
const line = new Line({ path: () => `/live?${query}`, prepare: hello, heard, closed });
line.open();

async function hello() {
  const known = browser;
  ({ browser } = await post("/hello", code));
  if (known === null && !errand) stage.restore(browser);
  else if (known !== null && known !== browser && !hadFarewell) forget();
  hadFarewell = false;
}

// Someone else may be next at this computer.
function forget() {
  asked.clear();
  stage.clear();
  hideNotice();
  showUser({ student: "", atRisk: false, teaches: false });
}

function showUser({ student, atRisk, teaches }) {
  $("student").firstElementChild.textContent = student;
  $("student").hidden = !student;
  $("reminder").hidden = !atRisk;
  $("for-teachers").hidden = Boolean(student) && !teaches;
  for (const link of document.querySelectorAll(".to-classes")) link.hidden = !teaches;
}

function closed(why) {
  const words = $("trouble").dataset;
  tab = starting = null;
  if (why.code === SIGNED_OUT && !hadFarewell) forget();
  const last = navigator.cookieEnabled ? FINAL[why.code] : "noCookie";
  if (last) asked.clear();
  showBusy();
  if (why.code !== SIGNED_OUT) trouble(words[last] ?? why.refusal ?? words.offline);
  return Boolean(last);
}

function heard(message) {
  if ("atRisk" in message) showUser(message);
  if (message.ready) return isInOtherLanguage(message) ? leave({ leadsTo: location.href }) : begin(message);
  const request = asked.get(message.ref);
  asked.delete(message.ref);
  if (message.sequel === starting) starting = null;
  else if (request && message.sequel && !message.screen) starting = message.sequel;
  if (message.farewell) {
    forget();
    hadFarewell = true;
  }
  if (message.leadsTo && request) return leave(message);
  showBusy();
  if (request && !request.isQuiet) askName(message.asksName && request.body, message);
  const isAboutGame = message.news && stage.isAboutGame(message);
  // The board says it for itself, with nothing in the way of it.
  if (isAboutGame && stage.isGameInView()) {
    hideNotice();
    stage.dismissNews();
    stage.announceScreen(message);
  } else place(message, request);
  if (message.notice && !message.asksName && !request?.isQuiet) showNotice(message.notice);
  if (message.farewell) stage.greet();
  // A notice may mean that the game has closed, and a link that was refused leaves nothing to see.
  if (isAboutGame) refresh(true);
  else if (message.news && !message.isBoard && stage.isPlaying()) refresh();
  else if (request?.isQuiet && request.body.press && !message.screen && !message.sequel) leaveGame();
  else if (request?.isErrand && !message.asksName && stage.isBlank()) refresh();
  if (!message.farewell && isInOtherLanguage(message)) leave({ ...message, leadsTo: location.href });
  else if (message.receipt) line.send({ receipt: message.receipt });
}

// The menus came with the page, so it must be fetched again. Once, in case that does not help.
function isInOtherLanguage({ language }) {
  if (!language) return false;
  const isTried = sessionStorage.getItem("language") === language;
  const isOther = language !== document.documentElement.lang;
  sessionStorage.setItem("language", isOther ? language : "");
  return isOther && !isTried;
}

// The receipt goes first, or the reply would still be owed at the next visit.
async function leave({ receipt, leadsTo }) {
  try {
    if (receipt) await line.send({ receipt });
  } finally {
    location.assign(leadsTo);
  }
}

function place(message, request) {
  if (!message.screen && !message.ended) {
    if (request && message.sequel) stage.makeRoom(request.source);
  } else if (request?.isQuiet || message.aside) stage.catchUp(message);
  else if (request) stage.showAnswer(message, request.source);
  else if (message.news) stage.showNews(message);
  else stage.showSequel(message);
}

// What the server has not acted on is sent again, and nothing else is.
function begin({ ready, applied }) {
  const unanswered = [...asked].filter(([ref, { body, isQuiet }]) => ref > applied && body && !isQuiet);
  asked.clear();
  tab = ready;
  trouble("");
  stage.dropProgress();
  if (errand) ask({ say: errand }, { isErrand: true });
  else refresh();
  errand = null;
  for (const [, request] of unanswered) ask(request.body, request);
}

// A finished game is shown again only if the server finds it still true, or Back has asked for it.
function refresh(isAskedFor = false) {
  const press = stage.hasGame() && (isAskedFor || stage.isPlaying()) && stage.reopens();
  ask(press ? { press } : { say: stage.hasGame() ? "/start resume" : "/start home" }, { isQuiet: true });
}

// The server has no such game, as when a teacher has deleted its challenge.
function leaveGame() {
  stage.dropGame();
  refresh();
}

function ask(body, about = {}) {
  const ref = expect({ body, ...about });
  if (tab) line.send({ ...body, ref });
}

function expect(request) {
  if (!request.isQuiet) hideNotice();
  asked.set(++lastRef, request);
  showBusy();
  return lastRef;
}

function askName(body, { notice, asksName }) {
  const isNew = body && $("naming").hidden;
  nameless = body || null;
  $("naming").hidden = !body;
  $("why-name").innerHTML = body ? notice : "";
  $("other-ways").replaceChildren(...$("why-name").querySelectorAll(".buttons"));
  if (body) $("name").querySelector("button").textContent = asksName;
  // Once it is done, a reload shows the game, and the next student at this computer joins nothing.
  else if (location.pathname !== "/") history.replaceState(history.state, "", "/");
  if (isNew) $("name-field").focus();
  if (!body) $("name").reset();
}

function showNotice(html) {
  $("notice").firstElementChild.innerHTML = html;
  $("notice").hidden = false;
  stage.announce($("notice"));
}

function hideNotice() {
  $("notice").firstElementChild.replaceChildren();
  $("notice").hidden = true;
}

function trouble(words) {
  $("trouble").textContent = words;
  $("trouble").hidden = !words;
  if (words) $("trouble").scrollIntoView({ block: "nearest" });
}

function showBusy() {
  document.body.toggleAttribute("data-busy", asked.size > 0 || starting !== null);
}

async function upload(file) {
  const ref = expect({});
  try {
    await post(`/upload?${new URLSearchParams({ name: file.name, ref, tab })}`, file, UPLOAD_SECONDS);
  } catch (error) {
    asked.delete(ref);
    showBusy();
    trouble(error.refusal ?? $("trouble").dataset.uploadFailed);
  }
}

document.addEventListener("click", (event) => {
  const target = event.target.closest("[data-press], [data-say], [data-opens], .dismiss");
  if (!target) return;
  event.preventDefault();
  const { press, say, opens } = target.dataset;
  const source = target.closest(".card");
  target.closest("dialog")?.close();
  if (tab) trouble("");
  // A second tap before the first is answered would only be told that it is out of date.
  const isWaiting = [...asked.values()].some((each) => each.source === source);
  const name = source === $("naming") ? $("name-field").value.trim() : "";
  if (press && !isWaiting) ask(name ? { press, name } : { press }, { source });
  else if (say) ask({ say });
  else if (opens) $(opens).showModal();
  else if (target.matches(".news > .dismiss")) stage.dismissNews();
  else if (target.matches("#notice > .dismiss")) hideNotice();
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const typed = form.querySelector("input").value.trim();
  if (!typed) return;
  if (form.closest(".signing-in")) return signIn(form.closest(".signing-in"), false);
  if (form.id === "name") ask({ ...nameless, name: typed });
  else ask({ say: `${form.dataset.line ?? ""} ${typed}`.trim() });
  form.reset();
  form.closest("dialog")?.close();
  // A phone's keyboard would hide the answer.
  if (stage.narrow.matches) form.querySelector("input").blur();
});

// The arrow keys go over the whole board. Tab stops only where there is a move.
document.addEventListener("keydown", (event) => {
  const step = event.target.matches(".cell") && ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  const ranks = [...event.target.closest(".board").querySelectorAll(".rank")].map((each) => [...each.children]);
  let row = ranks.findIndex((cells) => cells.includes(event.target));
  let column = ranks[row].indexOf(event.target);
  let cell;
  do cell = ranks[(row += step[0])]?.[(column += step[1])];
  while (cell?.matches(".gap"));
  cell?.focus();
});

$("back").onclick = () => {
  stage.returnToGame();
  refresh();
};
stage.onTravel(() => {
  document.querySelector("dialog[open]")?.close();
  hideNotice();
  refresh(true);
});
$("start-typing").onclick = () => {
  $("more-menu").close();
  $("line").focus();
};
$("choose-file").onclick = () => $("file").click();
document.addEventListener("click", ({ target }) => target.closest("[data-chooses-file]") && $("file").click());
$("file").onchange = ({ target }) => {
  $("more-menu").close();
  if (target.files.length) upload(target.files[0]);
  target.value = "";
};
addEventListener("pagehide", () => {
  hideNotice();
  stage.save(browser);
});
