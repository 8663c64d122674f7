// Back and Forward. Each entry stands for a view that was on show, and never for a request,
// so going to one repeats nothing. The browser keeps only a number: a view goes when its person does.

const MOST_VIEWS = 12;

let views = new Map();
let here = history.state?.view ?? enter("replaceState");

function enter(how) {
  const view = crypto.getRandomValues(new Uint32Array(1))[0];
  history[how]({ view }, "");
  return view;
}

function keep(view) {
  views.delete(here);
  views.set(here, view);
  if (views.size > MOST_VIEWS) views.delete(views.keys().next().value);
}

// `view` is about to be replaced, and Back will return to it.
export function leave(view) {
  keep(view);
  here = enter("pushState");
}

// `show` is given the view that was gone to, or nothing if that is no longer kept.
export function onTravel(current, show) {
  addEventListener("popstate", ({ state }) => {
    keep(current());
    here = state?.view ?? enter("replaceState");
    show(views.get(here));
  });
}

export const dump = () => [...views];
export const load = (dumped) => (views = new Map(dumped));
