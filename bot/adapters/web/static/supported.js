// Shows a browser that is too old a message in place of the page. It is ES5, so that any can run it.

(function () {
  var script = document.querySelector("[data-too-old]");
  // The last of our needs that Firefox (121) and Chrome (108) came to meet. Safari met both in 15.4.
  var hasStyles = window.CSS && CSS.supports && CSS.supports("selector(:has(*))") && CSS.supports("height", "1dvh");
  if (hasStyles && "noModule" in script) return;
  // Nothing ends a <plaintext>, so the rest of the page is never built, and its scripts never run.
  document.write('<p class="lone" role="alert"></p><plaintext hidden>');
  document.querySelector(".lone").textContent = script.getAttribute("data-too-old");
})();
