"""The tests run against an installed package. MAZEIMG is the command that it must agree with."""

import json
import os
import subprocess

import pytest


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    def run(line):
        words = [os.environ["MAZEIMG"], *line.split(), "--json"]
        return json.loads(subprocess.run(words, capture_output=True, check=False).stdout)

    return run
