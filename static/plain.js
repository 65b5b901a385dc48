// For a browser that is too old to run site.js: the page then works as it does with no script. Keep this to ES5.
if (!/\bhas-script\b/.test(document.documentElement.className)) {
  [].forEach.call(document.querySelectorAll("noscript"), function (part) {
    part.insertAdjacentHTML("afterend", part.textContent);
  });
  // Keeps htmx off the forms, since no socket would show what they did.
  addEventListener("submit", function (event) { event.stopPropagation(); }, true);
}
