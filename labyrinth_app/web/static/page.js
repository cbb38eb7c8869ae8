// The page: it starts the worker, shows what that sends, and passes on what the visitor does.
(() => {
  const $ = (id) => document.getElementById(id);
  const canvas = $("screen");
  const form = $("settings");
  const DEFAULTS = { show: "@@show", maze: "original", solver: "possible" };
  const LARGEST_DROP = 2e6;
  let post = null; // to the Python, once that has been started
  let trueSize = [640, 480];
  let audio;
  let line = "";

  function notify(text, offersRestart) {
    $("notice").hidden = !text;
    $("notice-text").textContent = text ?? "";
    $("progress").hidden = true;
    $("restart").hidden = !offersRestart;
  }

  function fail(text) {
    post = null;
    notify(text, true);
  }

  // Starting

  function postByAtomics(shared) {
    const length = new Int32Array(shared, 0, 1);
    const waiting = [];
    function flush() {
      if (!waiting.length) return;
      if (Atomics.load(length, 0)) return void setTimeout(flush, 4);
      const batch = waiting.splice(0, waiting.some(([kind]) => kind === "drop") ? 1 : 1000);
      const bytes = new TextEncoder().encode(JSON.stringify(batch));
      new Uint8Array(shared, 4).set(bytes);
      Atomics.store(length, 0, bytes.length);
      Atomics.notify(length, 0);
      flush();
    }
    return (message) => waiting.push(message) === 1 && flush();
  }

  async function isolate() {
    if (!navigator.serviceWorker || window !== top || history.state?.hasReloaded) {
      const where = window === top ? "Try a current Chrome, Firefox or Safari, over https." : "Open it in a tab of its own.";
      return fail(`This browser cannot pause the program here. ${where}`);
    }
    await navigator.serviceWorker.register("service.js");
    await navigator.serviceWorker.ready;
    history.replaceState({ hasReloaded: true }, "");
    location.reload();
  }

  async function start() {
    if (location.protocol === "file:") return fail("This page must come from a web server. Try labyrinth web --serve.");
    if (!window.WebAssembly || !window.Worker) return fail("This browser lacks WebAssembly, which the program needs.");
    const suspends = "Suspending" in WebAssembly && new URLSearchParams(location.search).get("pause") !== "atomics";
    if (!suspends && !crossOriginIsolated) return isolate();
    history.replaceState(null, "");
    const worker = new Worker("worker.js", { type: "module" });
    const shared = suspends ? null : new SharedArrayBuffer(2 * LARGEST_DROP);
    const crash = (cause) => {
      worker.terminate();
      fail(`The program has stopped (${cause || "it could not be loaded"}).`);
    };
    document.body.dataset.pause = suspends ? "jspi" : "atomics";
    worker.onerror = (event) => crash(event.message);
    worker.onmessage = ({ data: { kind, details, data } }) => (kind === "crash" ? crash : RECEIVERS[kind])(details, data);
    worker.postMessage({ address: location.search, shared });
    post = shared ? postByAtomics(shared) : (message) => worker.postMessage(message);
  }

  // From the Python

  function paint(target, [width, height], data) {
    if (target.width !== width || target.height !== height) Object.assign(target, { width, height });
    target.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(data.buffer), width), 0, 0);
  }

  function fit() {
    const room = $("monitor");
    const height = document.fullscreenElement ? innerHeight : Math.max(innerHeight - 90, 240);
    const most = Math.min(room.clientWidth / trueSize[0], height / trueSize[1]) * devicePixelRatio;
    const scale = Math.floor(most) ** 2 >= 0.9 * most ** 2 ? Math.floor(most) : most;
    [canvas.style.width, canvas.style.height] = trueSize.map((side) => `${(side * scale) / devicePixelRatio}px`);
    canvas.style.imageRendering = scale % 1 && scale < 2 ? "auto" : "pixelated";
  }

  function download(name, blob) {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  function say(text) {
    $("log").append(Object.assign(document.createElement("p"), { textContent: text }));
    while ($("log").children.length > 4) $("log").firstChild.remove();
  }

  function fillInSettings() {
    const address = new URLSearchParams(location.search);
    for (const field of form.elements) if (field.name) field.value = address.get(field.name) ?? DEFAULTS[field.name] ?? "";
    offerWhatApplies();
  }

  function offerWhatApplies() {
    for (const name of ["size", "seed", "maze", "solver", "speed"]) form[name].disabled = form.show.value === "exhibit";
    $("typing").hidden = form.show.value !== "demo";
  }

  const RECEIVERS = {
    progress: (share) => ($("progress").value = 0.9 * share),
    running(address) {
      history.replaceState(null, "", address || location.pathname);
      notify(null);
      line = "";
      $("log").replaceChildren();
      if (document.hidden) post(["hidden", true]);
      navigator.serviceWorker?.register("service.js").catch(() => {});
    },
    frame([width, height, ...size], data) {
      paint(canvas, [width, height], data);
      canvas.dataset.frames = Number(canvas.dataset.frames ?? 0) + 1;
      if (String(size) !== String(trueSize)) (trueSize = size), fit();
    },
    screenshot(size, data) {
      const picture = document.createElement("canvas");
      paint(picture, size, data);
      picture.toBlob((blob) => download("Labyrinth.png", blob));
    },
    download: (name, data) => download(name, new Blob([data])),
    echo(text) {
      const lines = (line + text).split("\n");
      line = lines.pop();
      if (line.trim().endsWith("?")) lines.push(line), (line = "");
      lines.filter((each) => each.trim()).forEach(say);
    },
    result: (result) => ($("log").dataset.result = JSON.stringify(result)),
    refusal: (text) => notify(`That cannot be shown: ${text}.`, true),
    ended: (forGood) => forGood && notify("The program has ended.", true),
    bell() {
      if (!audio || !$("sound").checked) return;
      const [tone, gain, now] = [new OscillatorNode(audio, { frequency: 510 }), new GainNode(audio), audio.currentTime];
      gain.gain.setValueCurveAtTime([0, ...Array.from({ length: 60 }, (_, at) => 0.3 - at / 400), 0], now, 0.3);
      tone.connect(gain).connect(audio.destination);
      tone.start(now);
      tone.stop(now + 0.3);
    },
  };

  // To the Python

  function place(event) {
    const box = canvas.getBoundingClientRect();
    const pixel = (share, pixels) => Math.min(Math.max(Math.floor(share * pixels), 0), pixels - 1);
    return [pixel((event.clientX - box.left) / box.width, canvas.width), pixel((event.clientY - box.top) / box.height, canvas.height)];
  }

  const keysDown = new Map();
  const buttonsDown = new Map();

  function pointer(event) {
    if (!event.isPrimary) return;
    [1, 4, 2].forEach((bit, number) => {
      const isDown = Boolean(event.buttons & bit);
      if (isDown === buttonsDown.has(bit) || (isDown && event.button < 0)) return;
      if (isDown) buttonsDown.set(bit, event.ctrlKey || event.altKey ? 1 : number);
      post?.([isDown ? "down" : "up", buttonsDown.get(bit), ...place(event)]);
      if (!isDown) buttonsDown.delete(bit);
    });
    if (event.type === "pointermove") post?.(["move", ...place(event), buttonsDown.size > 0]);
    if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId), canvas.focus({ preventScroll: true });
  }

  function release(code) {
    if (keysDown.has(code)) post?.(["key", keysDown.get(code), false, false, false]);
    keysDown.delete(code);
  }

  for (const name of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) canvas.addEventListener(name, pointer);
  for (const name of ["contextmenu", "mousedown"]) canvas.addEventListener(name, (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    if (form.show.value !== "desktop") return;
    event.preventDefault();
    post?.(["wheel", ...[event.deltaX, event.deltaY].map((delta) => delta / (event.deltaMode ? 3 : 100))]);
  }, { passive: false });
  canvas.onkeydown = (event) => {
    const hasCtrl = event.ctrlKey && !event.altKey;
    const isTheBrowsers = ["Tab", "F5", "F11", "F12"].includes(event.key) || event.metaKey;
    if (isTheBrowsers || (hasCtrl && event.key.length === 1 && event.key !== "u")) return;
    event.preventDefault();
    keysDown.set(event.code, event.key);
    post?.(["key", event.key, true, event.repeat, hasCtrl]);
  };
  canvas.onkeyup = (event) => release(event.code);
  canvas.onblur = () => [...keysDown.keys()].forEach(release);
  for (const name of ["pointerup", "keydown"]) addEventListener(name, () => (audio ??= new AudioContext()).resume(), true);
  document.onvisibilitychange = () => post?.(["hidden", document.hidden]);
  ondragover = (event) => event.preventDefault();
  ondrop = (event) => {
    event.preventDefault();
    for (const file of event.dataTransfer.files) {
      if (file.size > LARGEST_DROP) return say(`${file.name} is over the limit of 2 MB.`);
      const reader = new FileReader();
      reader.onload = () => post?.(["drop", file.name, reader.result.split(",")[1] ?? ""]);
      reader.readAsDataURL(file);
    }
  };

  // The controls

  function apply(event) {
    event.preventDefault();
    offerWhatApplies();
    const address = new URLSearchParams([...new FormData(form)].filter(([name, value]) => value && (name === "show" || value !== DEFAULTS[name])));
    if (document.body.dataset.pause === "atomics" && "Suspending" in WebAssembly) address.set("pause", "atomics");
    if (post) post(["address", `?${address}`]);
    else location.search = address;
    if (event.type !== "change") canvas.focus({ preventScroll: true });
  }

  form.onchange = form.onsubmit = apply;
  $("restart").onclick = (event) => (post ? apply(event) : location.reload());
  $("typing").onsubmit = (event) => {
    event.preventDefault();
    post?.(["text", `${$("answer").value}\r`]);
    $("answer").value = "";
  };
  $("escape").onclick = () => post?.(["text", "\x1b"]);
  $("fullscreen").hidden = !document.fullscreenEnabled;
  $("fullscreen").onclick = () => $("monitor").requestFullscreen().then(() => canvas.focus());
  $("screenshot").onclick = () => post?.(["screenshot"]);
  $("link").onclick = async () => {
    try {
      await navigator.clipboard.writeText(location.href);
      say("The link is copied.");
    } catch {
      say(`Copy this link: ${location.href}`);
    }
  };
  onresize = document.onfullscreenchange = fit;
  fillInSettings();
  fit();
  if (window === top) canvas.focus({ preventScroll: true });
  start().catch((error) => fail(`The program could not be started (${error.message}).`));
})();
