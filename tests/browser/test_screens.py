"""Each screen does its job on the first screen of a small phone."""

import pytest

from tests.browser.screens import every_screen, open_screen

MEASURE = """() => {
  const within = document.querySelector(".sheet.open") ?? document;
  const isShown = (one) => one.checkVisibility() && !one.closest("[aria-hidden=true], .unseen, fieldset:disabled");
  const kinds = "a[href], button, summary, select, input:not([type=hidden])";
  const controls = [...within.querySelectorAll(kinds)].filter(isShown);
  const name = (one) => one.id || one.textContent.trim();
  const view = document.querySelector(".view, #stage.show") ?? document.documentElement;
  const isInView = (one) => {
    const { top, bottom } = one.getBoundingClientRect();
    return top >= 0 && bottom <= (one.closest(".framed .view")?.getBoundingClientRect().bottom ?? innerHeight) + 1;
  };
  const isCovered = (one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return !one.contains(top) && !top?.closest("label")?.contains(one);
  };
  const primary = controls.filter((one) => one.matches(".primary"));
  return {
    primary: primary.map(name),
    primaryOutOfView: primary.filter((one) => !isInView(one)).map(name),
    covered: controls.filter(isInView).filter(isCovered).map(name),
    inView: controls.filter(isInView).length,
    screens: 1 + (view.scrollHeight - view.clientHeight) / innerHeight,
    isTooWide: document.documentElement.scrollWidth > innerWidth,
  };
}"""


@pytest.mark.parametrize(("language", "cdn"), [("en", "refused"), ("fa", "served")])
async def test_the_main_button_is_in_view_and_nothing_is_covered(web, browsers, language, cdn):
    page, faults = await browsers.page(language, cdn, size=(360, 640)), {}
    async for name, *where in every_screen(web):
        await open_screen(page, web, *where)
        seen = await page.evaluate(MEASURE)
        # An open page would follow the party to its next screen.
        await page.goto("about:blank")
        is_crowded = not name.startswith("table") and (seen["inView"] > 12 or seen["screens"] > 2)
        if len(seen["primary"]) > 1 or seen["primaryOutOfView"] or seen["covered"] or seen["isTooWide"] or is_crowded:
            faults[name] = seen
    assert not faults, "\n".join(f"{name}: {seen}" for name, seen in faults.items())
