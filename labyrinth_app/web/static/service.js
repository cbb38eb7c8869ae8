// Keeps the folder for when the host fails, and lets a worker pause where there is no JSPI.
const HASHED = @@hashed; // the names of all files that never change, each with its whole hash
const SCRIPT = @@script; // which this build's index.html names

const PREFIX = `labyrinth ${registration.scope} `;
const CACHE = PREFIX + SCRIPT + Object.keys(HASHED).find((name) => name.endsWith(".css"));
const INDEX = "index.html";
const NOTICES = "NOTICES.txt";
const LONGEST_HOLD = 60e3; // milliseconds

// index.html is stored last, and the build before goes only then. So what is stored is always whole.
async function keep() {
  const cache = await caches.open(CACHE);
  if (await cache.match(INDEX)) return;
  await cache.addAll(Object.entries(HASHED).map(([name, integrity]) => new Request(name, { integrity })));
  await cache.add(NOTICES);
  const index = await fetch(INDEX, { cache: "no-cache" });
  if (!(await index.clone().text()).includes(SCRIPT)) return;
  await cache.put(INDEX, index);
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

const stored = (name) => caches.match(name, { ignoreVary: true });

// A redirect has the status 0, and is left to the browser.
async function newest(request, name) {
  const response = await fetch(request, { cache: "no-cache" }).catch(() => null);
  if (response?.ok || response?.status === 0) return response;
  return (await stored(name)) ?? response ?? Response.error();
}

async function answer(request, name) {
  const isFixed = name === INDEX || name === NOTICES;
  if (isFixed) return newest(request, name);
  const response = (await stored(name)) ?? (await fetch(request));
  return request.destination === "worker" && response.ok ? fitForAnIsolatedPage(response) : response;
}

// The service worker before this one may have isolated the page, which then starts no worker without this.
function fitForAnIsolatedPage(response) {
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { headers });
}

// Each page has a mailbox for as long as it has unread messages, or its worker waits for some.
const mailboxes = new Map();

function mailboxOf(id) {
  if (!mailboxes.has(id)) {
    const mailbox = { messages: [], wake: () => {} };
    mailbox.isRead = new Promise((resolve) => (mailbox.markAsRead = resolve));
    mailboxes.set(id, mailbox);
  }
  return mailboxes.get(id);
}

// Until the promise settles, the browser does not end this service worker with the message in it.
function hold({ mailbox: id, message }) {
  const mailbox = mailboxOf(id);
  mailbox.messages.push(message);
  mailbox.wake();
  return Promise.race([mailbox.isRead, new Promise((resolve) => setTimeout(resolve, LONGEST_HOLD))]);
}

async function pause(query) {
  const [id, seconds] = [query.get("mailbox"), Number(query.get("seconds"))];
  const mailbox = mailboxOf(id);
  if (seconds >= 0.001 && !mailbox.messages.length) {
    await new Promise((resolve) => {
      mailbox.wake = resolve;
      setTimeout(resolve, seconds * 1000);
    });
  }
  mailboxes.delete(id);
  mailbox.markAsRead();
  return new Response(JSON.stringify(mailbox.messages), { headers: { "Cache-Control": "no-store" } });
}

// The page asks for "keep" once it runs, so that its own start comes first. What fails is tried on the next visit.
addEventListener("message", (event) => {
  if (event.data === "keep") event.waitUntil(keep().catch(() => {}));
  else if (event.data === "claim") event.waitUntil(clients.claim());
  else event.waitUntil(hold(event.data));
});
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const path = url.origin + url.pathname;
  const name = path.slice(registration.scope.length) || INDEX;
  const isOfAnyBuild = name === INDEX || name === NOTICES || /^[\w.-]+\.[0-9a-f]{12}\.\w+$/.test(name);
  if (!path.startsWith(registration.scope)) return;
  if (name === "pause") event.respondWith(pause(url.searchParams));
  else if (isOfAnyBuild) event.respondWith(answer(event.request, name));
});
