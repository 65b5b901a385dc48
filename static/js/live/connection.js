// A socket that reconnects by itself, and polling for as long as there is none. It touches no page.

import { isOurs, request } from "../http.js";

const HEARTBEAT_MS = 8000;
const PATIENCE_MS = 4000;
const WAKING_PATIENCE_MS = 800;
const FRAME_DUE_MS = 300;
const POLL_MS = 1500;

/** @typedef {"live" | "polling" | "offline" | "unavailable" | "outdated"} State */
/** @typedef {Pick<WebSocket, "send" | "close" | "onmessage" | "onclose">} Socket */
/**
 * @typedef {object} Page
 * @property {() => string} socketUrl
 * @property {() => string} pollUrl
 * @property {() => boolean} isHidden
 * @property {(state: State, reason?: string) => void} onState
 * @property {(frame: string) => void} onFrame
 * @property {(serverTime: number) => void} onTime
 * @property {(refusal: import("../http.js").Answer) => void} onGone
 */
/**
 * As app/web/schemas/page_messages.py makes them. A refusal has no type.
 * @typedef {{ type: "parts", html: string } | { type: "time", now: number } | { type: "unavailable", reason: string }
 *   | { type: "answer", id: number, status: number, html: string, parts: string } | { type?: undefined }} Message
 */

/** @param {string} frame */
const isOfAnotherRelease = (frame) => frame.includes('<div id="connection" data-outdated>');

/**
 * @param {import("../http.js").Network & { WebSocket: new (url: string) => Socket }} browser
 * @param {Page} page
 */
export function openConnection(browser, page) {
  /** @type {Socket | undefined} */
  let socket;
  let [isLive, isPolling, awaitsPong, heardSinceCommand] = [false, false, false, false];
  let [failures, silence, retry, lastAsked] = [0, 0, 0, 0];
  /** @type {Map<number, (answer: import("../http.js").Answer | null) => void>} */
  const asked = new Map();
  /** @type {object[]} What the page has asked for since the socket that is on its way was given its address. */
  let unsent = [];

  /** @param {object} message */
  const send = (message) => socket?.send(JSON.stringify(message));

  /** @type {(ms: number, work: () => void) => void} */
  function afterSilence(ms, work) {
    browser.clearTimeout(silence);
    silence = browser.setTimeout(work, ms);
  }

  /** @param {number} withinMs */
  const expectMessage = (withinMs) => afterSilence(withinMs, lost);

  function drop() {
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    isLive = awaitsPong = false;
    for (const answer of asked.values()) answer(null);
    browser.clearTimeout(silence);
    browser.clearTimeout(retry);
  }

  function connect() {
    drop();
    unsent = [];
    socket = new browser.WebSocket(page.socketUrl());
    socket.onclose = lost;
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    expectMessage(PATIENCE_MS);
  }

  /** @param {Message} message */
  function receive(message) {
    // Any message shows that the socket is alive, so a table at play needs no heartbeat.
    afterSilence(HEARTBEAT_MS, () => ping(PATIENCE_MS));
    awaitsPong = false;
    heardSinceCommand = true;
    // After a refusal the server closes the socket. Polling then shows it, or gets round it.
    if (!message.type) return;
    if (message.type === "answer") {
      if (message.parts) page.onFrame(message.parts);
      // Only a heartbeat's answer says that the database is down, and frames put the next one off.
      if (message.status === 503) ping(PATIENCE_MS);
      return asked.get(message.id)?.({ status: message.status, text: message.html, redirect: null });
    }
    if (!isLive && page.isHidden()) beat();
    for (const waiting of unsent.splice(0)) send(waiting);
    isLive = true;
    failures = 0;
    if (message.type === "unavailable") {
      page.onState("unavailable", message.reason);
      browser.setTimeout(() => ping(PATIENCE_MS), POLL_MS);
      return;
    }
    page.onState("live");
    if (message.type === "parts") page.onFrame(message.html);
    else page.onTime(message.now);
  }

  function lost() {
    drop();
    // The jitter keeps a whole site's pages from coming back in the same instant.
    retry = browser.setTimeout(connect, Math.min(5000, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
    poll();
  }

  async function poll() {
    if (isLive || isPolling) return;
    isPolling = true;
    const url = page.pollUrl();
    const answer = await request(browser, url, PATIENCE_MS).catch(() => null);
    isPolling = false;
    // Once the socket is back, its frames build on its own first one, and this answer may be older.
    if (isLive || url !== page.pollUrl()) return;
    if (!answer || !isOurs(answer)) page.onState("offline");
    else if ([401, 403, 404].includes(answer.status)) page.onGone(answer);
    else if (isOfAnotherRelease(answer.text)) page.onState("outdated");
    else {
      page.onState("polling");
      page.onFrame(answer.text);
    }
  }

  /** The server holds a push back only from a page that is being looked at. */
  const beat = () => send({ type: "beat", hidden: page.isHidden() });

  /** @param {number} withinMs */
  function ping(withinMs) {
    if (!isLive || awaitsPong) return;
    awaitsPong = true;
    beat();
    expectMessage(withinMs);
  }

  function keepPolling() {
    browser.setTimeout(keepPolling, POLL_MS);
    if (failures && !page.isHidden()) poll();
  }

  keepPolling();
  connect();

  return {
    lost,
    /** For when the page's addresses have changed. */
    reconnect() {
      connect();
      if (failures) poll();
    },
    /**
     * Asks for a sheet or another screen. The page's addresses must name it too, for the next socket or poll.
     * @param {{ type: "sheet", name: string } | { type: "go", code: string, query: string }} message
     */
    ask(message) {
      if (isLive) send(message);
      else unsent.push(message);
      if (isLive && message.type === "go") expectMessage(PATIENCE_MS / 2);
      else if (failures) poll();
    },
    /**
     * Gives null at once if there is no socket, or as soon as it is lost.
     * @param {string} code
     * @param {URLSearchParams} fields
     * @returns {Promise<import("../http.js").Answer | null>}
     */
    sendMove(code, fields) {
      if (!isLive) return Promise.resolve(null);
      const number = ++lastAsked;
      send({ type: "move", id: number, code, fields: Object.fromEntries(fields) });
      return new Promise((resolve) => asked.set(number, resolve)).finally(() => asked.delete(number));
    },
    /** A locked phone's socket dies without a word. */
    wake() {
      if (page.isHidden()) return isLive ? beat() : undefined;
      awaitsPong = false;
      if (isLive) return ping(WAKING_PATIENCE_MS);
      connect();
      poll();
    },
    commandSending() {
      heardSinceCommand = false;
    },
    /** A command's change should come over the socket. If nothing has, the socket may be dead. */
    commandSent() {
      if (isLive) browser.setTimeout(() => heardSinceCommand || ping(PATIENCE_MS / 2), FRAME_DUE_MS);
      else poll();
    },
  };
}
