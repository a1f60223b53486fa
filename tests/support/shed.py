"""A stand-in for a Tool Shed: Mercurial's own web server for the repositories, and two routes of the API before it."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import parse_qs, unquote, urlsplit

from tests.support.machine import send
from tests.support.server import serving_function
from toolkit.galaxy.wrappers.folders import Wrappers


class Shed:
    def __init__(self, root, mercurial):
        self.root, self.hg = root, [sys.executable, mercurial / "bin/hg"]
        self.variables = {"HGRCPATH": "", "PYTHONPATH": str(mercurial)}
        self.revisions, self.tools, self.requests = {}, {}, []
        root.mkdir(parents=True)

    def _hg(self, folder, *arguments):
        ran = subprocess.run([*self.hg, *arguments], cwd=folder, env=self.variables, capture_output=True, check=True)
        return ran.stdout.decode()

    def upload(self, repository, source):
        """Make the files of `source` the next revision of owner/name."""
        folder = self.root / repository
        shutil.copytree(source, folder, dirs_exist_ok=True, symlinks=True)
        if repository not in self.revisions:
            self._hg(folder, "init")
        self._hg(folder, "commit", "--addremove", "--user=test", "--message=upload")
        revision = self._hg(folder, "log", "--rev=tip", "--template={node|short}")
        self.revisions.setdefault(repository, []).append(revision)
        for wrapper in Wrappers([source]).all():
            self.tools[f"{repository.replace('/', '~')}~{wrapper.id}", wrapper.version] = revision
        return revision

    def _api(self, url):
        if tool := re.fullmatch(r"/api/tools/([^/]+)/versions/([^/]+)", url.path):
            revision = self.tools.get((unquote(tool[1]), unquote(tool[2])))
            return revision and {"repository_revision": {"changeset_revision": revision}}
        if url.path == "/api/repositories/get_ordered_installable_revisions":
            query = parse_qs(url.query)
            return self.revisions.get(f"{query['owner'][0]}/{query['name'][0]}", [])
        return None

    @contextmanager
    def serving(self, *, archives=True):
        configuration = self.root / "hgweb.conf"
        configuration.write_text(f"[paths]\n/repos = {self.root}/*\n[web]\nallow-archive = {'gz' * archives}\n")
        options = ["--address=127.0.0.1", "--port=0", "--print-url", "--accesslog=/dev/null"]
        command = [*self.hg, "serve", *options, f"--web-conf={configuration}"]
        with subprocess.Popen(command, env=self.variables, stdout=subprocess.PIPE, text=True) as hgweb:
            port = urlsplit(hgweb.stdout.readline().strip()).port

            def answer(request):
                self.requests.append(request.path)
                if request.path.startswith("/repos/"):
                    return send(request, b"", 302, {"Location": f"http://127.0.0.1:{port}{request.path}"})
                found = self._api(urlsplit(request.path))
                return send(request, json.dumps(found).encode(), 404 if found is None else 200)

            try:
                with serving_function(answer) as address:
                    yield address
            finally:
                hgweb.kill()
