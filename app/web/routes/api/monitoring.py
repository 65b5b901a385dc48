"""For an uptime monitor, and for Prometheus."""

from fastapi import APIRouter, Response

from app.domain.errors import Code, Refusal
from app.service import metrics
from app.web.dependencies import ServicesDep, SiteDep
from app.web.schemas.answers import Health

router = APIRouter()


@router.get("/healthz")
async def health(services: ServicesDep) -> Health:
    await services.health.check()
    return Health()


@router.get("/metrics", include_in_schema=False)
async def read_metrics(site: SiteDep) -> Response:
    if not site.settings.metrics:
        raise Refusal(Code.NOT_FOUND)
    return Response(metrics.exposition(), media_type="text/plain; version=0.0.4")
