"""What a solver prints and is told, kept in bounded space."""

from typing import Literal

KEPT_BYTES = 4000
_HEAD, _TAIL = 20, 20
_WIDTH = 200


class Excerpt:
    """The start of some output, for a compiler's first error, and its end, for a traceback."""

    def __init__(self) -> None:
        self._kept = b""
        self._size = 0

    def add(self, data: bytes) -> None:
        half = KEPT_BYTES // 2
        self._size += len(data)
        kept = self._kept + data
        self._kept = kept if len(kept) <= KEPT_BYTES else kept[:half] + kept[-half:]

    def text(self) -> str:
        kept, half = self._kept, KEPT_BYTES // 2
        if self._size > KEPT_BYTES:
            gap = f"\n[{self._size - KEPT_BYTES:,} bytes left out]\n".encode()
            kept = kept[:half] + gap + kept[half:]
        return kept.decode(errors="replace").replace("\r\n", "\n")


class Transcript:
    """The first and last lines of one game."""

    def __init__(self) -> None:
        self._lines: list[tuple[str, bytes]] = []
        self._left_out = 0

    def add(self, mark: Literal["<", ">"], line: bytes) -> None:
        """Note a line. '>' marks what the solver was told, and '<' what it answered."""
        self._lines.append((mark, line))
        if len(self._lines) > _HEAD + _TAIL:
            self._left_out += 1
            del self._lines[_HEAD]

    def lines(self) -> list[str]:
        texts = [(mark, text_of(line)) for mark, line in self._lines]
        shown = [f"{mark} {text[:_WIDTH]}" + "…" * (len(text) > _WIDTH) for mark, text in texts]
        if self._left_out:
            shown.insert(_HEAD, f"[{self._left_out:,} lines left out]")
        return shown


def text_of(line: bytes) -> str:
    """A program's line, without a byte-order mark, a carriage return or other padding."""
    return line.decode("utf-8-sig", "replace").strip()
