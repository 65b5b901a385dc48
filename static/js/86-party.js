// Takes each phone to its own table, and to the hall when that table closes.

function followOwnPlace() {
  const { place, hall } = byId("party").dataset;
  const goTo = (code) => location.replace(`${document.body.dataset.home}r/${code}`);
  // Someone who came to look around is moved only when something changes for them.
  let known = new URLSearchParams(location.search).has("hall") || openSheet() ? { place, hall } : { hall };

  function check() {
    const { here, place, hall } = byId("party").dataset;
    const [code] = (place ?? "").split(" ");
    if (code && code !== here && place !== known.place) goTo(code);
    else if (hall && hall !== known.hall) goTo(hall);
    known = { place, hall };
  }

  document.addEventListener("room:swapped", check);
  check();
}

if (byId("party")) followOwnPlace();
