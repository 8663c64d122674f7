// The clipboard's own interface is not there over plain HTTP, as on a classroom's network.
export function copy(button) {
  const field = Object.assign(document.createElement("textarea"), { value: button.dataset.copies, className: "unseen" });
  button.after(field);
  field.select();
  if (document.execCommand("copy")) button.textContent = button.dataset.done;
  field.remove();
  button.focus();
}
