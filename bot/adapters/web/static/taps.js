// Makes a double tap one tap: the second would land on something that nobody has yet seen.

// In milliseconds, for a mouse and for a finger. Reading a new screen and answering takes longer.
const DOUBLE_CLICK = 400;
const DOUBLE_TAP = 300;
const SAME_PLACE = 30;

let last = null;
let pointer = "";

addEventListener("pointerdown", (event) => (pointer = event.pointerType), true);

addEventListener("click", (event) => {
  // One from a keyboard, a screen reader or a script has no count.
  if (!event.detail) return;
  const since = last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_PLACE
    ? event.timeStamp - last.timeStamp
    : Infinity;
  // Safari counts every touch as the first.
  const isSecond = pointer === "touch" ? since < DOUBLE_TAP : event.detail > 1 && since < DOUBLE_CLICK;
  if (!isSecond) return void (last = event);
  event.preventDefault();
  event.stopPropagation();
}, true);

// A key that is held down would press one button after another.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
