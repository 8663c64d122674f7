// Where each screen goes: a game has its own place, and the rest are cards beside it.
// All HTML here comes from the server's templates, which escape every word in it.

import * as history from "./history.js";

const $ = (id) => document.getElementById(id);
const [game, cards, news, back] = ["game", "cards", "news", "back"].map($);
const earlier = $("earlier").lastElementChild;
const MOST_EARLIER = 12;
const KEPT = { game, cards, news, earlier };
// Where there is room for only the game or a card, and not both.
export const narrow = matchMedia("(max-width: 47.99rem)");
// Whether the card on show was opened from the game, which then has a way back even if it is over.
let isNear = false;

// `source` is the card whose button was pressed, if any.
export function showAnswer(message, source) {
  if (message.isBoard) {
    // However many games are played from one board's buttons, Back leaves them in one step.
    if (source !== game && (game.hidden || !isSameGame(message))) leaveView();
    // A move does not sweep away a notice that may have come an instant before it.
    if (!(message.inPlace && source === game)) dismissNews();
    putAway();
    return showGame(message, true);
  }
  if (message.inPlace && source?.parentNode === cards) {
    leaveView();
    return present(fill(source, message));
  }
  makeRoom(source);
  present(addCard(message));
}

// For a new answer. The game stays near only if the question came from it, or from beside it.
export function makeRoom(source) {
  const isFromGame = source === game || (source?.parentNode === cards && !game.hidden);
  leaveView();
  dismissNews();
  putAway();
  revealGame(isFromGame && !narrow.matches, isFromGame);
}

// A long job's progress, its results, or a reply that was owed.
export function showSequel(message) {
  const last = cards.querySelector(`[data-job="${message.sequel}"]`);
  if (last && message.inPlace && !message.isBoard) return fill(last, message);
  if (last && message.inPlace) last.remove();
  delete last?.dataset.job;
  if (message.ended) return;
  if (message.isBoard) return showGame(message, true);
  const card = addCard(message);
  if (message.inPlace) return;
  if (message.sequel) putAwayAllBut(card);
  // Of several results, the first is the answer, and stays in view.
  card.dataset.result = message.sequel;
  if (card.previousElementSibling?.dataset.result !== card.dataset.result) present(card);
}

export function showNews(message) {
  // What the whole class is choosing can't wait, and its outcome takes its place.
  const same = message.subject && game.hidden && [...cards.children].find((card) => card.dataset.subject === message.subject);
  if (same && !message.isBoard) return present(fill(same, message));
  if (parse(message).querySelector(".choosing")) return showAnswer(message);
  // Whoever has gone on to something else is left to it.
  if (message.subject?.startsWith("ballot ")) return;
  if (message.isBoard && isSameGame(message) && !game.hidden) return showGame(message, true);
  // A friend has accepted or moved, which takes the place only of a wait for that.
  if (message.isBoard && (isBlank() || isWaiting())) return showAnswer(message);
  if (!message.isBoard && isWaiting()) {
    // They were only waiting for this, and what they were looking at is no longer true.
    makeRoom();
    const card = addCard(message);
    card.classList.add("fresh");
    return present(card);
  }
  const item = $("news-item").content.firstElementChild.cloneNode(true);
  if (message.isBoard && message.reopens) {
    item.prepend($("moved-on").content.cloneNode(true));
    item.querySelector(".primary").dataset.press = message.reopens;
  } else item.insertAdjacentHTML("afterbegin", message.screen);
  dismissNews();
  announce(news.appendChild(item));
}

export function dismissNews() {
  earlier.prepend(...news.children);
  tidy();
}

// The game as it now stands, from another tab or after a break. It takes nobody's place.
export function catchUp(message) {
  if (message.isBoard) return showGame(message, !game.hidden || !cards.children.length, false);
  // The server has no board to show, so a result here is out of date.
  if (!isPlaying()) game.replaceChildren();
  revealGame(!game.hidden);
  if (isBlank() && !addCard(message).querySelector(".waiting")) greet();
}

// Offers the ways in, around the card that is on show.
export const greet = () => cards.lastElementChild?.classList.add("welcome");

export function dropGame() {
  game.replaceChildren();
  revealGame(false);
}

export function returnToGame() {
  leaveView();
  putAway();
  revealGame(true);
  present(game);
}

export const hasGame = () => game.children.length > 0;
export const reopens = () => game.dataset.reopens;
// Whether a notice, such as a pause, is about the game that the stage holds.
export const isAboutGame = (message) => hasGame() && !message.isBoard && message.reopens === reopens();
export const isGameInView = () => !game.hidden;
export const isPlaying = () => game.querySelector(".playing") !== null;
export const isBlank = () => !hasGame() && !cards.children.length;

// Jobs that were running are shown afresh once the server is back.
export const dropProgress = () => cards.querySelectorAll("[data-job]").forEach((each) => each.remove());

export function clear() {
  Object.values(KEPT).forEach((part) => part.replaceChildren());
  $("spoken").replaceChildren();
  revealGame(false);
  history.load([]);
  sessionStorage.clear();
  tidy();
}

// What is on show lasts as long as the tab does, so that a reload loses none of it.
export function save(browser) {
  document.querySelectorAll("#cards .once").forEach((code) => code.parentNode.remove());
  const parts = Object.entries(KEPT).map(([name, part]) => [name, part.innerHTML]);
  const state = { browser, parts, about: { ...game.dataset }, isInView: !game.hidden, isNear };
  // Pictures may not all fit. The game itself is on the server.
  for (const views of [history.dump(), []]) {
    try {
      return sessionStorage.setItem("stage", JSON.stringify({ ...state, views }));
    } catch {
      sessionStorage.clear();
    }
  }
}

export function restore(browser) {
  const state = JSON.parse(sessionStorage.getItem("stage"));
  if (state?.browser !== browser) return;
  for (const [name, html] of state.parts) KEPT[name].innerHTML = html;
  Object.assign(game.dataset, state.about);
  history.load(state.views);
  revealGame(state.isInView, state.isNear);
  tidy();
}

// `then` runs after Back or Forward, since a game may have moved on.
export function onTravel(then) {
  history.onTravel(currentView, (view) => {
    showView(view);
    then();
  });
}

// A running job belongs to no view, and a code is shown only once.
function currentView() {
  const kept = [...cards.children].filter((card) => !card.dataset.job && !card.querySelector(".once"));
  const board = game.hidden ? null : { html: game.innerHTML, about: { ...game.dataset } };
  return { cards: kept.map((card) => card.outerHTML).join(""), board, isNear };
}

function leaveView() {
  if (!isBlank()) history.leave(currentView());
}

function showView(view) {
  cards.querySelectorAll(".card:not([data-job])").forEach((card) => card.remove());
  cards.insertAdjacentHTML("afterbegin", view?.cards ?? "");
  if (view?.board) {
    game.innerHTML = view.board.html;
    Object.assign(game.dataset, view.board.about);
  } else if (!view?.cards) game.replaceChildren();
  revealGame(Boolean(view?.board), view?.isNear);
  const shown = cards.firstElementChild ?? game;
  if (!shown.hidden) present(shown);
}

export function announce(element) {
  const words = [...element.querySelectorAll(".words p")].map((each) => each.textContent);
  $("spoken").textContent = words.join("\n");
}

export const announceScreen = (message) => announce(parse(message));

const parse = ({ screen }) => Object.assign(document.createElement("div"), { innerHTML: screen });
const isSameGame = (message) => game.dataset.subject === (message.subject ?? "");
const isWaiting = () => game.hidden && cards.querySelector(".waiting, .welcome, .fresh") !== null && !cards.querySelector(".choosing");

function showGame(message, inView, isNew = true) {
  const machine = game.querySelector(".machine")?.innerHTML;
  fill(game, message).dataset.reopens = message.reopens;
  // Picking up a piece redraws the board, and must not draw the bead again.
  const now = game.querySelector(".machine");
  now?.classList.toggle("still", now.innerHTML === machine);
  revealGame(inView, isNear);
  if (isNew) present(game);
}

function revealGame(inView, openedTheCard = false) {
  isNear = openedTheCard && !inView;
  game.hidden = !(inView && game.children.length);
  back.hidden = !(game.hidden && hasGame() && (isNear || isPlaying()));
}

function addCard(message) {
  const card = Object.assign(document.createElement("article"), { className: "card", tabIndex: -1 });
  return cards.appendChild(fill(card, message));
}

// Someone at a keyboard keeps their place, if the same square or button is still there.
function fill(card, message) {
  const held = card.contains(document.activeElement) ? document.activeElement : null;
  const nameOf = (button) => button.dataset.name ?? button.textContent;
  card.innerHTML = message.screen;
  card.dataset.subject = message.subject ?? "";
  if (message.sequel && card !== game) card.dataset.job = card.dataset.from = message.sequel;
  if (held) {
    const same = [...card.querySelectorAll("button")].find((each) => nameOf(each) === nameOf(held));
    (same ?? card).focus({ preventScroll: true });
  }
  return card;
}

function putAway() {
  for (const card of [...cards.children]) {
    if (card.querySelector(".once")) card.remove();
    else if (!card.dataset.job) earlier.prepend(card);
  }
  tidy();
}

// A job's result asks its own question, so it shares the screen with no other.
function putAwayAllBut(result) {
  const isOther = (card) => card.dataset.from !== result.dataset.from && !card.dataset.job && !card.querySelector(".once");
  const others = [...cards.children].filter(isOther);
  if (!others.length) return;
  leaveView();
  earlier.prepend(...others);
  tidy();
}

function tidy() {
  while (earlier.children.length > MOST_EARLIER) earlier.lastElementChild.remove();
  $("earlier").hidden = !earlier.children.length;
  $("earlier").open = false;
}

function present(card) {
  announce(card);
  const isTyping = document.activeElement === $("line");
  if (!isTyping && !card.contains(document.activeElement)) card.focus({ preventScroll: true });
  card.querySelector("form input")?.focus({ preventScroll: true });
  const { top } = card.getBoundingClientRect();
  if (card === game && narrow.matches) scrollTo(0, 0);
  else if (top < 0 || top > innerHeight / 2) card.scrollIntoView({ block: "start" });
  // Under a long question, how the answer went would be out of sight.
  const marked = card.querySelector(".exercise") && card.querySelector(".good, .bad")?.parentNode;
  if (marked?.getBoundingClientRect().top > innerHeight / 3 && card.offsetHeight > innerHeight * 0.8) marked.scrollIntoView();
}
