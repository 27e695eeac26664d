// A link to a request also opens how it was scored.
function openScoring() {
  document.getElementById(location.hash.slice(1))?.querySelector(":scope > .scoring")?.setAttribute("open", "");
}

addEventListener("hashchange", openScoring);
openScoring();
