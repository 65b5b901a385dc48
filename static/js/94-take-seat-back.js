// Someone who opens the page again, or comes back to its tab, is back. A socket that reconnects unseen is not.
let cameBackAt;
document.addEventListener("visibilitychange", () => {
  cameBackAt = performance.now();
  takeSeatBack();
});
document.addEventListener("room:swapped", takeSeatBack);
document.addEventListener("room:sending", () => (cameBackAt = -Infinity));

function takeSeatBack() {
  cameBackAt ??= performance.now();
  if (!document.hidden && !byId("stage")?.dataset.slow && performance.now() - cameBackAt < 3000) byId("take-back")?.click();
}
