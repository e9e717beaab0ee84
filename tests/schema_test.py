"""Holds the JSON Schema to the reader with an independent validator. Usage: schema_test.py PROGRAM"""

import json
import pathlib
import subprocess
import sys
import tempfile

import jsonschema
import yaml

program = sys.argv[1]
root = pathlib.Path(__file__).resolve().parent.parent
schema = json.loads(subprocess.check_output([program, "schema"]))
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema)

# YAML 1.2, which editors read, has no dates.
yaml.SafeLoader.add_constructor("tag:yaml.org,2002:timestamp", yaml.SafeLoader.construct_yaml_str)

folders = ("scenarios", "resources/sets", "resources/packs", "tests/frozen")
good = [path for folder in folders for path in (root / folder).rglob("*.yaml")]
assert len(good) > 20
for path in good:
    validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))

for keys in (
    "game: chess",
    "game: catan\nplayers: 9",
    "game: catan\nhexes: [{terrain: sea}]",
    "game: catan\nhexes: [{at: [0], terrain: sea}]",
    "game: catan\nharbours: [{edge: [0, 0, N], trade: any}]",
    "game: catan\noptions: {base: {bank: -1}}",
    "game: catan\ntiles: []",
    "game: carcassonne\ntiles: [{id: a, features: [{kind: own}]}]",
    "game: carcassonne\ntiles: [{id: a, features: [{kind: field, edges: [N]}]}]",
    "game: carcassonne\nthings: [{id: a, kind: counter, start: many}]",
    "game: carcassonne\nlayout: [{tile: a, at: [0, 0], turn: 45}]",
):
    text = "format: 1\n" + keys + "\n"
    assert not validator.is_valid(yaml.safe_load(text)), keys
    with tempfile.TemporaryDirectory() as folder:
        path = pathlib.Path(folder, "bad.yaml")
        path.write_text(text)
        run = subprocess.run([program, "check", path], capture_output=True, check=False)
    assert run.returncode == 2 or b"unknown-key" in run.stdout, keys
