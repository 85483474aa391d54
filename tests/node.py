"""Runs JavaScript with the packages that tests/docs/package.json names."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support import ROOT, need

MODULES = ROOT / "tests" / "docs" / "node_modules"

# Ajv's strict mode refuses a schema with an unknown or ineffective keyword, so ours are checked too.
_VALIDATE = """
const fs = require("node:fs");
const Ajv = require("ajv/dist/2020");
const ajv = new Ajv({ strictTypes: false, strictTuples: false, strictSchema: process.argv[2] === "strict" });
for (const file of fs.readdirSync(process.argv[1])) {
  ajv.addSchema(JSON.parse(fs.readFileSync(`${process.argv[1]}/${file}`, "utf8")), file);
}
const checks = JSON.parse(fs.readFileSync(0, "utf8"));
console.log(JSON.stringify(checks.map(([schema, data]) => (ajv.validate(schema, data) ? null : ajv.errorsText()))));
"""


def node(*arguments, packages=("ajv",), **options):
    """This Python's `railwright` is the first on the program's PATH."""
    present = shutil.which("node") and all((MODULES / package).is_dir() for package in packages)
    need(present, "needs node, and `npm install --prefix tests/docs --no-package-lock`")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"NODE_PATH": str(MODULES), "PATH": path}
    command = ["node", *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300, **options)


def ajv_faults(checks, *, strict=True):
    """For each pair of a schema's reference and some data, what Ajv finds wrong, or None. It is the fastest we have."""
    done = node("-e", _VALIDATE, ROOT / "schema", "strict" if strict else "lax", input=json.dumps(checks))
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
