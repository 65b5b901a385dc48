"""For an uptime monitor, for `dorehami doctor`, and for Prometheus."""

from fastapi import APIRouter, Request, Response

from app.domain.errors import Code, Refusal
from app.service import metrics
from app.web.dependencies import BrowserDep, ServicesDep
from app.web.http.site import address_of_site
from app.web.schemas.answers import Health
from app.web.schemas.checkup import Checkup

router = APIRouter()


@router.get("/healthz")
async def health(services: ServicesDep) -> Health:
    await services.health.check()
    return Health()


@router.get("/api/checkup", include_in_schema=False)
async def checkup(request: Request, services: ServicesDep) -> Checkup:
    host, port = request.client or ("", 0)
    forwarded = ",".join(request.headers.getlist("x-forwarded-for"))
    return Checkup(
        release=request.app.version,
        address=address_of_site(request),
        caller=host,
        # The address alone does not tell, since the doctor may be on the proxy's own machine. No connection has port 0.
        is_caller_from_proxy=bool(forwarded) and (port == 0 or f":{port}," in f"{forwarded},"),
        is_forwarded=bool(forwarded),
        is_https=request.scope["scheme"] == "https",
        days_since_backup=await services.health.days_since_backup(),
        free_space=await services.health.free_space(),
    )


@router.get("/metrics", include_in_schema=False)
async def read_metrics(browser: BrowserDep) -> Response:
    if not browser.site.settings.metrics:
        raise Refusal(Code.NOT_FOUND)
    return Response(metrics.exposition(), media_type="text/plain; version=0.0.4")
