"""Puts the application together."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from fastapi import APIRouter, FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from bullcow.about import VERSION
from bullcow.store.database import Database
from bullcow.web import api, pages
from bullcow.web.http import problems
from bullcow.web.http.guards import Guards, TrustedProxies
from bullcow.web.http.static import static_files
from bullcow.web.services import Services
from bullcow.web.settings import Settings


def create_app(settings: Settings, database: Database) -> FastAPI:
    shared = Services(settings, database)
    # The interactive API pages load scripts from other hosts, so they are off.
    app = FastAPI(
        title="bullcow",
        version=VERSION,
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        lifespan=lambda _: shared.running(),
    )
    app.state["services"] = shared
    for router in (*_routers(api), *_routers(pages)):
        app.include_router(router)
    static_files()  # now, so that they are of the same release as the code
    # A few packets go in one round trip, so compressing a duel's view would only slow its move.
    app.add_middleware(GZipMiddleware, minimum_size=4000, compresslevel=4, exclude_content_types=())
    app.add_middleware(Guards, rate_limit=not settings.no_rate_limit)
    if settings.proxy_hops:
        app.add_middleware(TrustedProxies, hops=settings.proxy_hops)
    problems.install(app)
    return app


def _routers(folder: ModuleType) -> list[APIRouter]:
    """List the `router` of each module in a folder that has one.

    Routers are tried in turn, so the one for moves, which is the busiest, comes first.
    """
    found = sorted(iter_modules(folder.__path__), key=lambda module: module.name != "moves")
    names = (f"{folder.__name__}.{module.name}" for module in found)
    return [module.router for module in map(import_module, names) if hasattr(module, "router")]
