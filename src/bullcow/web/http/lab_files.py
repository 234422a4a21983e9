"""What the lab downloads: the fetched runtime and editor, the worker, and the grader's own code."""

import re
from threading import Lock

from bullcow.lab import runtime
from bullcow.lab.wheel import grader_zip
from bullcow.web.http.static import FOLDER, StaticFiles

# A worker is bound by the policy that comes with its script. This one lets it compile WebAssembly
# and load nothing at all: any address in script-src would be a way out, through import().
_WORKER_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'"


def _worker_script(files: dict[str, bytes]) -> bytes:
    """The worker, with Pyodide's two modules in place of its imports of them.

    Firefox and WebKit apply a worker's policy to its imports, and this one's forbids them all.
    """

    def inlined(statement: re.Match[bytes]) -> bytes:
        name, module = statement["name"], files.pop(statement["path"].decode())
        export = re.search(rb"export ?(?:default (\w+)|\{(\w+) as %s\b[^}]*\});" % name, module)
        assert export, "the pinned modules each end with one export"
        body, value = module[: export.start()], export[1] or export[2]
        return b"const %s = (() => {%s\nreturn %s;})();" % (name, body, value)

    statement = rb'import \{? ?(?P<name>\w+) ?\}? from "\./(?P<path>[^"]+)";'
    return re.sub(statement, inlined, (FOLDER / "js/lab/worker.js").read_bytes())


class LabFileCache:
    """The lab's files, once they have been fetched. So fetching them needs no restart."""

    def __init__(self) -> None:
        self._files: StaticFiles | None = None
        self._lock = Lock()

    def files(self) -> StaticFiles | None:
        """Load the files if they are on disk. The first success takes a second, so use a thread."""
        with self._lock:
            if self._files is None and runtime.is_fetched() and (files := runtime.read()):
                for wheel in (runtime.read([runtime.NUMPY]) or {}).values():
                    files["numpy.whl"] = wheel
                files["bullcow.zip"] = grader_zip()
                files["worker.js"] = _worker_script(files)
                self._files = StaticFiles("/lab/files", files, _WORKER_POLICY)
            return self._files
