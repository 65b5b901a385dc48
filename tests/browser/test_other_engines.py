"""A whole match of each game against bots, by clicking, in WebKit and in Firefox."""

import random

import pytest
from selenium.common.exceptions import (
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from scripts.harness.api import SHIPPED_GAMES
from scripts.harness.browser import FORGET_LAST_TAP
from scripts.harness.server import Server
from tests.support.other_engines import firefox, local_cdn, webkit

# A script that fails while it starts never sets `data-ready`, and a file that fails to load is missed by LOADED.
NOTE_FAULTS = """window.faults = []; window.beats = 0;
addEventListener("error", (event) => faults.push(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
document.addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
document.addEventListener("command:sent", ({ detail }) => detail.accepted || detail.code || faults.push("no answer"));
document.addEventListener("scene:beat", () => window.beats++);
console.error = (error) => faults.push(String(error));"""

LOADED = """return document.documentElement.hasAttribute("data-ready") && Boolean(window.htmx)
  && document.body.dataset.connection === "live"
  && [...document.querySelectorAll("img[src]")].every((image) => image.naturalWidth)
  && getComputedStyle(document.querySelector(".carpet")).position === "relative"
  && [...document.fonts].every((font) => font.status === "loaded")"""

# The table moves under the pointer, since the bots never pause.
MOVED_ON = (
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)


def tap(driver, element):
    """With the pointer, since WebKit's driver will not click what is transparent or has yet to be scrolled to."""
    driver.execute_script("arguments[0].scrollIntoView({ block: 'nearest' })", element)
    ActionChains(driver, duration=0).click(element).perform()


def take_a_step(driver, rng):
    """Skips a scene or makes a move. True once the result shows."""

    def find(selector):
        return driver.find_elements(By.CSS_SELECTOR, selector)

    driver.execute_script(FORGET_LAST_TAP)
    if scenes := find(".scene"):
        tap(driver, scenes[0])
    elif rematch := find("#rematch"):
        # It is hidden if the ending's scene has begun since we looked for one.
        return rematch[0].is_displayed()
    elif find(".pending"):
        return False
    elif pieces := find("#hand:enabled input:enabled"):
        tap(driver, rng.choice(pieces))
        tap(driver, driver.find_element(By.ID, "place-1"))
    elif buttons := find("#skip-to-end") or find("#steal, #tip-cat"):
        tap(driver, buttons[0])
    return False


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_whole_match_of_each_game(engine, tmp_path):
    rng = random.Random(1)
    with local_cdn() as cdn, Server(f"sqlite:///{tmp_path}/site.db", cdn=cdn) as server, engine() as driver:
        wait = WebDriverWait(driver, 60, poll_frequency=0.05, ignored_exceptions=MOVED_ON)
        for game, language in zip(SHIPPED_GAMES, ("fa", "en", "fa"), strict=True):
            driver.get(f"{server.url}/alone?lang={language}")
            for selector in (f".game .cover.{game}", "#practise"):
                tap(driver, driver.find_element(By.CSS_SELECTOR, selector))
            wait.until(lambda driver: "/r/" in driver.current_url and driver.execute_script(LOADED))
            driver.execute_script(NOTE_FAULTS)
            wait.until(lambda driver: take_a_step(driver, rng))
            assert driver.find_element(By.ID, "result").is_displayed()
            assert driver.execute_script("return [faults, beats > 0]") == [[], True]
