// Where the modules did not run, the page works as it does with no script. Keep this to ES5.
(function (root) {
  var isReady = root.hasAttribute("data-ready");
  if (!isReady) {
    root.classList.remove("has-script");
    [].forEach.call(document.querySelectorAll("noscript"), function (/** @type {Element} */ part) {
      part.insertAdjacentHTML("afterend", part.textContent);
    });
  }
  // htmx is made for newer browsers than we are. It may have started already.
  if (!isReady || !("popover" in root)) {
    document.body.setAttribute("hx-ignore", "");
    if (window.htmx) window.htmx.process(document.body, true);
  }
})(document.documentElement);
