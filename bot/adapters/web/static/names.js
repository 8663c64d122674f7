// The switch that hides the names. Not a module, so that it runs before any name is drawn.
{
  const KEY = "hide-names";
  const show = () => {
    const isOn = document.cookie.split("; ").includes(`${KEY}=1`);
    document.documentElement.classList.toggle("nameless", isOn);
    const box = document.getElementById(KEY);
    if (box) box.checked = isOn;
  };
  show();
  for (const event of ["DOMContentLoaded", "pageshow", "focus"]) addEventListener(event, show);
  addEventListener("change", ({ target }) => {
    if (target.id !== KEY) return;
    document.cookie = `${KEY}=${Number(target.checked)}; path=/classes; samesite=lax`;
    show();
  });
}
