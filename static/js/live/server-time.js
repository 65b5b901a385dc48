// A phone's own clock can be minutes out, so deadlines are read against the server's.

import { byId, on } from "../page.js";

const renderedAt = byId("connection")?.dataset.now;
const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const sinceRendered = performance.now() - (navigation?.responseStart ?? 0);
let serverAhead = renderedAt ? Number(renderedAt) + sinceRendered - Date.now() : 0;

on("connection:time", ({ detail: time }) => {
  serverAhead = time - Date.now();
});

export const serverNow = () => Date.now() + serverAhead;
