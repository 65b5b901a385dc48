"""Pages whose chart, review or score comes after them."""

from selectolax.lexbor import LexborHTMLParser

from scripts.harness.api import eventually, with_cookie


async def whole_page(http, path, cookie=None):
    """The page, once nothing of it is still to follow."""
    headers = {"Accept-Language": "en", **(with_cookie(cookie) if cookie else {})}

    async def once_whole():
        answer = await http.get(path, headers=headers)
        assert answer.status_code == 200, answer.text
        page = LexborHTMLParser(answer.text)
        if part := page.css_first("[data-follows]"):
            await http.get(part.attributes["data-follows"], headers={**headers, "HX-Request": "true"})
        return None if part else page

    return await eventually(once_whole, 90)
