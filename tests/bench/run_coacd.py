"""Runs CoACD at its defaults on one thread, and prints its hulls' vertices and its processor time as JSON.

    python run_coacd.py MESH.obj

The OBJ holds nothing but `v` and `f` lines of triangles.
"""

import json
import os
import sys
import time
from pathlib import Path


def rows(text: str, keyword: str) -> list[list[str]]:
    return [words[1:] for words in map(str.split, text.splitlines()) if words[:1] == [keyword]]


def main(path: str) -> None:
    os.environ.update(CONDA_PREFIX=sys.prefix, OMP_NUM_THREADS="1")  # they are read on import
    import coacd
    import numpy

    text = Path(path).read_text()
    vertices = [[float(word) for word in row] for row in rows(text, "v")]
    triangles = [[int(word) - 1 for word in row] for row in rows(text, "f")]
    coacd.set_log_level("off")
    start = time.process_time()
    hulls = coacd.run_coacd(coacd.Mesh(numpy.array(vertices), numpy.array(triangles)))
    print(json.dumps({"seconds": time.process_time() - start, "hulls": [corners.tolist() for corners, _ in hulls]}))


if __name__ == "__main__":
    main(sys.argv[1])
