// Signing in by a one-use link, whose secret follows its #.

import { post } from "./line.js";

const [UNKNOWN_CODE, WOULD_LEAVE_BEHIND] = [403, 409];
const { path, spent, offline, taken } = document.querySelector("main").dataset;
const [status, warning] = [document.querySelector("[role=status]"), document.getElementById("warning")];
const secret = location.hash.slice(1);

const isLetIn = () => fetch(path).then(({ ok }) => ok, () => false);

async function signIn(isSure) {
  try {
    await post("/hello", "");
    await post(isSure ? "/signin?sure" : "/signin", secret);
    sessionStorage.clear();
    location.replace(path);
  } catch ({ status: code, refusal }) {
    // A second tap on the link, at the browser that the first one signed in.
    if (code === UNKNOWN_CODE && (await isLetIn())) return location.replace(path);
    warning.hidden = code !== WOULD_LEAVE_BEHIND;
    if (warning.hidden) status.textContent = code === UNKNOWN_CODE ? spent : (refusal ?? offline);
    else [status.textContent, warning.firstElementChild.textContent] = [taken, refusal];
  }
}

// The next person at this browser must not find an unspent link in its history.
history.replaceState(null, "", location.pathname);
// A new link to the same class, opened in this tab, would load nothing.
addEventListener("hashchange", () => location.reload());
warning.querySelector("button").addEventListener("click", () => signIn(true));
signIn(false);
