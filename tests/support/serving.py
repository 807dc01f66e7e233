"""Runs `rulebinder serve` on a pack, and talks to it over loopback."""

import http.client
import json
import os
import re
import subprocess
import sys
from urllib.parse import urlsplit


class Server:
    def __init__(self, project, pack, port=0):
        self.project, self.pack = project, pack
        home = str(project.folder / ".home")
        environment = (
            os.environ
            | {"XDG_CONFIG_HOME": home, "APPDATA": home}
            | ({"HOME": home} if sys.platform == "darwin" else {})
        )
        command = [sys.executable, "-m", "rulebinder", "serve", str(pack), "--port", str(port), "--no-browser"]
        self.errors = project.folder / ".server-errors"
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=errors, text=True)
        self.address = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.port, self.query = urlsplit(self.address).port, urlsplit(self.address).query

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.errors.read_text()

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=20)

    def request(self, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            return response.status, response.read().decode()
        finally:
            connection.close()

    def ask(self, request, status=200, **arguments):
        found, text = self.request(f"/api/{request}?{self.query}", json.dumps(arguments))
        assert found == status, text
        return json.loads(text)["result"] if status == 200 else json.loads(text)

    def edit(self, name, text):
        known = self.ask("read", name=name)
        return self.ask("edit", name=name, text=text, previous=known["stamp"], base=known["base"])
