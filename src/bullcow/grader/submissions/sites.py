"""The names that Canvas and Moodle give to the files that they export."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import inf, log1p
from statistics import median

_MOODLE = re.compile(
    r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)", re.ASCII | re.S
)
_ONLINE = r"(?=(?:text|link)\.html$)"
_ANONYMOUS = re.compile(
    rf"(?P<late>LATE_)?(?P<name>anon_(?P<id>[A-Za-z0-9]{{5}}))_"
    rf"(?:(?P<upload>\d{{1,20}})_|{_ONLINE})(?P<file>.+)",
    re.ASCII | re.S,
)
_CANVAS_TAIL = (
    rf"(?P<late>_(?:LATE|late))?_(?P<id>\d{{1,20}})_"
    rf"(?:(?P<upload>\d{{1,20}})_|{_ONLINE})(?P<file>.+)"
)
_CANVAS = re.compile(rf"(?P<name>.+?){_CANVAS_TAIL}", re.ASCII | re.S)
_CANVAS_GROUP = re.compile(rf"(?P<name>.+?_\d+){_CANVAS_TAIL}", re.ASCII | re.S)
_VERSION = re.compile(
    r"(?<=.)(?:-(?P<uuid>[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})|-(?P<again>\d{1,6})"
    r"| ?\((?P<copy>\d{1,6})\)){1,4}(?=(?:\.[^.]*)?$)"
)


@dataclass(frozen=True)
class SiteName:
    """What a site's name for a file or folder says."""

    site: str
    student: str
    id: str | None
    late: bool
    file: str
    """The name that the student gave it. Moodle's folders have none."""
    upload: int = 0
    """Canvas's number for the file, which is higher for a later one."""


def read_site_names(files: Iterable[str], folders: Iterable[str]) -> dict[str, SiteName]:
    """Those of one folder's files and subfolders that a site named, by name."""
    files = list(files)
    found = {
        name: SiteName("Moodle", match["name"], match["id"], False, match["file"])
        for name in (*files, *folders)
        if (match := _MOODLE.fullmatch(name))
    }
    readings = {name: _canvas_readings(name) for name in files if name not in found}
    clear = [options[0] for options in readings.values() if len(options) == 1]
    usual = _usual_sizes(clear)
    return found | {name: _likeliest(both, usual) for name, both in readings.items() if both}


def unnumbered(name: str) -> tuple[str, float]:
    """A file's name without the number of its version, and that number.

    Canvas numbers a file that is handed in again, and after several times gives it a UUID. A
    browser numbers a second download.
    """
    if not (found := _VERSION.search(name)):
        return name, 0
    version = inf if found["uuid"] else int(found["again"] or found["copy"])
    return name[: found.start()] + name[found.end() :], version


def _canvas_readings(name: str) -> list[SiteName]:
    """List a name's meanings. lab_1_22_333_a.py is from the group Lab_1, or from student 1."""
    if match := _ANONYMOUS.fullmatch(name):
        return [replace(_canvas_name(match), site="Canvas, anonymously")]
    if not (match := _CANVAS.fullmatch(name)):
        return []
    group = _CANVAS_GROUP.fullmatch(name)
    if not group or group["name"] != f"{match['name']}_{match['id']}":
        return [_canvas_name(match)]
    return [_canvas_name(match)] * bool(group["upload"]) + [_canvas_name(group)]


def _canvas_name(match: re.Match[str]) -> SiteName:
    late, upload = bool(match["late"]), int(match["upload"] or 0)
    return SiteName("Canvas", match["name"], match["id"], late, match["file"], upload)


def _sizes(name: SiteName) -> tuple[float, float]:
    return log1p(int(name.id or 0)), log1p(name.upload)


def _usual_sizes(names: list[SiteName]) -> tuple[float, float] | None:
    """How large this class's ids and file numbers are, as logarithms."""
    sizes = [_sizes(name) for name in names if name.site == "Canvas" and name.upload]
    return (median(one[0] for one in sizes), median(one[1] for one in sizes)) if sizes else None


def _likeliest(readings: list[SiteName], usual: tuple[float, float] | None) -> SiteName:
    """The reading whose numbers are most like the class's. A group's own number is a small one."""
    if len(readings) == 1:
        return readings[0]
    student, group = readings
    if usual is None:
        return group if len(student.id or "") <= 2 and group.upload > student.upload else student
    return min(
        readings, key=lambda one: sum(abs(a - b) for a, b in zip(_sizes(one), usual, strict=True))
    )
