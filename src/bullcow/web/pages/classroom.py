"""A live class's pages. Like a room's, they hold nothing private: scripts ask the API."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from bullcow.classroom.actions import MAX_ROUNDS
from bullcow.lab.runtime import is_fetched
from bullcow.web.http.address import share_link
from bullcow.web.http.templates import render
from bullcow.web.pages.site import qr_image
from bullcow.web.services import services

router = APIRouter(include_in_schema=False)


async def _render_class(request: Request, template: str, class_id: str, **more: int) -> Response:
    group = await services(request).classes.get(class_id)
    return render(
        request, template, group=group, link=share_link(request, f"/c/{group.code}"), **more
    )


@router.get("/c/{code}")
async def join_page(request: Request, code: str) -> Response:
    """The short link. Opening it takes no seat."""
    group = await to_thread(services(request).classes.store.find, code)
    return render(request, "class_join.html", group=group)


@router.get("/class/{class_id}")
async def class_page(request: Request, class_id: str) -> Response:
    """The teacher's console or a student's page, depending on the browser's token."""
    return await _render_class(
        request, "class.html", class_id, most_rounds=MAX_ROUNDS, lab_is_missing=not is_fetched()
    )


@router.get("/class/{class_id}/projector")
async def projector_page(request: Request, class_id: str) -> Response:
    """What the whole room may see."""
    return await _render_class(request, "class_projector.html", class_id)


@router.get("/class/{class_id}/qr.svg")
async def class_qr(request: Request, class_id: str) -> Response:
    """The short link as a QR code."""
    group = await services(request).classes.get(class_id)
    return qr_image(share_link(request, f"/c/{group.code}"))
