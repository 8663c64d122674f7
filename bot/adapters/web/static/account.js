// Signing in, and copying or printing a code.

import { copy } from "./copy.js";
import { post } from "./line.js";

const WOULD_LEAVE_BEHIND = 409;
// The start of the press on a sign-in card's screen. The rest is the card's code.
const USE_CARD = "usecard:";

async function signInWith(code, isSure) {
  await post(isSure ? "/signin?sure" : "/signin", code);
  sessionStorage.clear();
  location.assign("/start/back");
}

// Its screen has said whom this signs out.
async function useCard(button) {
  button.disabled = true;
  try {
    await signInWith(button.dataset.press.slice(USE_CARD.length), true);
  } catch (error) {
    const trouble = document.getElementById("trouble");
    trouble.textContent = error.refusal ?? trouble.dataset.offline;
    trouble.hidden = button.disabled = false;
  }
}

export async function signIn(box, isSure) {
  const [refusal, anyway] = [box.querySelector("[role=alert]"), box.querySelector("[data-signs-in]")];
  try {
    await signInWith(box.querySelector("input").value, isSure);
  } catch (error) {
    refusal.textContent = error.refusal ?? document.getElementById("trouble").dataset.offline;
    anyway.hidden = error.status !== WOULD_LEAVE_BEHIND;
    (anyway.hidden ? refusal : anyway).scrollIntoView({ block: "nearest" });
  }
}

function printAlone(card) {
  card.classList.add("printing");
  addEventListener("afterprint", () => card.classList.remove("printing"), { once: true });
  print();
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-copies]")) copy(target);
  else if (target.matches("[data-prints]")) printAlone(target.closest(".card"));
  else if (target.matches("[data-signs-in]")) signIn(target.closest(".signing-in"), true);
});

// Only a request of its own can set the cookie, so this press never goes to the conversation.
document.addEventListener("click", (event) => {
  const button = event.target.closest(`[data-press^="${USE_CARD}"]`);
  if (!button) return;
  event.stopPropagation();
  useCard(button);
}, { capture: true });

// The warning was about the code as it then was.
document.addEventListener("input", ({ target }) => {
  target.closest(".signing-in")?.querySelector("[data-signs-in]").toggleAttribute("hidden", true);
});
