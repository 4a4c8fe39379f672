// Says why a page may not work. It is written for the oldest browsers, and so is not a module.
(function () {
  var words = /** @type {HTMLElement} */ (document.currentScript).dataset;
  // These came with Android WebView 86 and with iOS 15.
  var isTooOld = !("replaceChildren" in Element.prototype && "SubmitEvent" in window);
  var notice = document.createElement("p");
  notice.className = "notice bad fault";
  notice.setAttribute("role", "alert");

  /** The first fault is the cause of any others. */
  function say(cause) {
    if (notice.parentNode) return;
    notice.textContent = cause;
    document.body.insertBefore(notice, document.body.firstChild);
  }

  /** @param {any} event */
  function onError(event) {
    var file = event.filename || event.target.src || "";
    if (file.indexOf(location.origin + "/static/") !== 0) return; // WeChat adds scripts of its own
    if (event.filename) say(words.crashed);
    else if (event.target.tagName === "SCRIPT") say(words.unloaded);
  }

  if (isTooOld) say(words.tooOld);
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", function (event) {
    if (event.reason instanceof Error && event.reason.name !== "Problem") say(words.crashed);
  });
})();
