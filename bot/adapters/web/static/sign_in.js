// Signing in, to reach the page that was asked for.

import { post } from "./line.js";

const WOULD_LEAVE_BEHIND = 409;
const form = document.getElementById("signing-in");
const [refusal, anyway] = [form.querySelector("[role=alert]"), form.elements.sure];

const here = location.pathname + location.search;
const opens = async () => (await fetch(here)).headers.has("Matchbox-Version");

// A link from another site comes without the cookie, so this browser may be signed in after all.
async function tryAgain() {
  if ("welcomes" in document.body.dataset) await post("/hello", "");
  if (await opens()) location.replace(here);
}

async function signIn(isSure) {
  try {
    await post("/hello", "");
    await post(isSure ? "/signin?sure" : "/signin", form.querySelector("input").value);
    sessionStorage.clear();
    location.replace((await opens()) ? here : "/classes");
  } catch (error) {
    refusal.textContent = error.refusal ?? form.dataset.offline;
    refusal.hidden = false;
    anyway.hidden = error.status !== WOULD_LEAVE_BEHIND;
  }
}

if ("triesAgain" in document.body.dataset) tryAgain().catch(() => {});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  signIn(false);
});
anyway.addEventListener("click", () => signIn(true));
// The warning was about the code as it then was.
form.addEventListener("input", () => (anyway.hidden = true));
