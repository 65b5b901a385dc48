"""What the explorer keeps: a picture of each finding and, if asked, of each distinct screen."""

from contextlib import suppress
from html import escape

from playwright.async_api import Error as BrowserError

_HEAD = """<!doctype html><meta charset=utf-8><title>Screens</title><style>
figure { display: inline-block; margin: 8px; font: 14px sans-serif; vertical-align: top }
img { height: 480px; border: 1px solid }
</style>"""


class Album:
    def __init__(self, folder, keeps_screens=False):
        self.folder, self._keeps_screens = folder, keeps_screens
        self.findings, self._screens = {}, {}
        folder.mkdir(parents=True, exist_ok=True)

    def is_new(self, finding):
        return finding.key not in self.findings

    async def note_finding(self, finding, reader, last_steps):
        if self.is_new(finding):
            self.findings[finding.key] = finding
            picture = await self._picture(reader, f"finding-{len(self.findings)}")
            replay = f"make explore SEED={finding.seed} STEPS={finding.step}"
            print(
                f"{finding.kind}: {finding.what}",
                f"seen by {finding.where}",
                *last_steps,
                picture,
                replay,
                sep="\n    ",
                flush=True,
            )

    async def note_screen(self, reader):
        if self._keeps_screens:
            with suppress(BrowserError):
                shape = "TV" if reader.role == "tv" else "wide" if reader.size[0] > reader.size[1] else "phone"
                if (screen := (await reader.screen(), shape, reader.language)) not in self._screens:
                    self._screens[screen] = str(reader), self.folder / f"screen-{len(self._screens)}.png"
                    await self._picture(reader, self._screens[screen][1].stem)

    def write_gallery(self):
        figures = (
            f'<figure><img src="{file.name}" alt=""><figcaption>{escape(screen)}<br>{reader}</figcaption></figure>'
            for (screen, *_), (reader, file) in sorted(self._screens.items())
        )
        (sheet := self.folder / "gallery.html").write_text(_HEAD + "".join(figures))
        return sheet, len(self._screens)

    async def _picture(self, reader, name):
        file = self.folder / f"{name}.png"
        with suppress(BrowserError):
            await reader.page.screenshot(path=file)
        return file
