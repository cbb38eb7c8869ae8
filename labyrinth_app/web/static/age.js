// Tells a browser that it is too old. It is no module, and written so that any browser can read it.
(function () {
  // CompressionStream came last in Safari (16.4), and toSorted in Chrome (110) and Firefox (115).
  var hasWebAssembly = window.WebAssembly && WebAssembly.Tag;
  if (window.Worker && hasWebAssembly && window.CompressionStream && Array.prototype.toSorted) return;
  var notice = document.getElementById("too-old");
  notice.textContent = @@sentence;
  notice.hidden = false;
  document.body.className = "too-old";
})();
