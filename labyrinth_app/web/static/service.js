// Keeps the folder for when there is no network, and adds the headers that shared memory needs.
const PREFIX = `labyrinth ${registration.scope} `;
const CACHE = `${PREFIX}@@version`;
const FILES = @@files;

async function keep() {
  await (await caches.open(CACHE)).addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
  await skipWaiting();
}

async function tidy() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

async function answer(request) {
  const kept = () => caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  const response = await fetch(request, { cache: "no-cache" }).catch(kept);
  if (!response?.status) return response ?? Response.error();
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(tidy()));
addEventListener("fetch", (event) => {
  const path = event.request.url.split("?")[0];
  if (FILES.some((name) => new URL(name, registration.scope).href === path)) event.respondWith(answer(event.request));
});
