"""How much one request may ask of the server."""

from starlette.requests import ClientDisconnect, Request

from app.domain.errors import Code, Refusal

MAX_BODY_BYTES = 16 * 1024
# Up to here a socket's message gets the refusal that HTTP would give. Past it the socket is closed with 1009.
MAX_MESSAGE_BYTES = 4 * MAX_BODY_BYTES


def require_small(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise Refusal(Code.TOO_LARGE)


async def body_of(request: Request) -> bytes:
    """Starlette's own limit answers in plain text, where callers are promised `too_large`."""
    body = b""
    try:
        async for chunk in request.stream():
            require_small(len(body) + len(chunk))
            body += chunk
    except ClientDisconnect:
        raise Refusal(Code.INVALID) from None
    return body
