// The files in this folder are joined, in order, into one script with one scope.

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const page = document.documentElement;

page.classList.add("has-script");
