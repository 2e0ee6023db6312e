"""Imports meshes and their exported hulls in Blender, and checks that each hull lands on its mesh.

    blender --background --factory-startup --python-exit-code 1 --python check_exports.py -- PROGRAM [MESH...]

`./run check blender [MESH...]` does that. Without meshes it uses a lopsided model that Blender exports in several ways.
"""

import pathlib
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import bpy
import numpy

setattr(numpy, "bool", bool)  # Blender 3.4's glTF importer uses an alias that NumPy 1.24 removed

TOLERANCE = 2e-5  # of the mesh's size

Array = Any  # of NumPy
Mesh = tuple[Array, Array]


def load(path: pathlib.Path) -> dict[str, Mesh]:
    """Gives each mesh object's name its vertices in world space and its triangles."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    importer = {".obj": bpy.ops.wm.obj_import, ".stl": bpy.ops.import_mesh.stl, ".ply": bpy.ops.import_mesh.ply,
                ".glb": bpy.ops.import_scene.gltf, ".gltf": bpy.ops.import_scene.gltf,
                ".fbx": bpy.ops.import_scene.fbx}
    importer[path.suffix.lower()](filepath=str(path))
    bpy.context.view_layer.update()
    meshes = {}
    for item in bpy.data.objects:
        if item.type == "MESH":
            item.data.calc_loop_triangles()
            meshes[item.name] = (numpy.array([item.matrix_world @ vertex.co for vertex in item.data.vertices]),
                                 numpy.array([triangle.vertices[:] for triangle in item.data.loop_triangles]))
    return meshes


def all_vertices(meshes: Iterable[Mesh]) -> Array:
    return numpy.concatenate([vertices for vertices, _ in meshes])


def misfit(points: Array, others: Array) -> float:
    """How far the two sets' extents differ along 500 directions, as a share of the first one's size."""
    directions = numpy.random.default_rng(1).normal(size=(3, 500))
    directions /= numpy.linalg.norm(directions, axis=0)
    gaps = (points @ directions).max(axis=0) - (others @ directions).max(axis=0)
    return float(abs(gaps).max() / numpy.linalg.norm(numpy.ptp(points, axis=0)))


def signed_volume(vertices: Array, triangles: Array) -> float:
    return float(numpy.linalg.det((vertices - vertices.mean(axis=0))[triangles]).sum() / 6)


def check(program: str, source: pathlib.Path, folder: pathlib.Path) -> Iterator[tuple[str, str | None]]:
    """Yields a description and a fault, or None, for each export of one mesh."""
    original = all_vertices(load(source).values())
    # OBJ and STL state no axes or unit, so they are compared with the formats that Blender reads in the same way.
    plain = {".obj": [".obj"], ".glb": [".obj"], ".gltf": [".obj"], ".stl": [".stl"], ".ply": [".stl"]}
    exports = [(".fbx", "unreal"), (".glb", "godot"), (".fbx", "jolt"), (".glb", "unity")]
    for extension, engine in exports + [(extension, "physx") for extension in plain.get(source.suffix.lower(), [])]:
        output = folder / ("exported" + extension)
        subprocess.run([program, "hull", source, "--engine", engine, "-o", output], check=True, capture_output=True)
        meshes = load(output)
        is_hull: dict[str, Callable[[str], bool]] = {"unreal": lambda name: name.startswith("UCX_"),
                                                     "godot": lambda name: name.endswith("-convcolonly")}
        hulls = {name: mesh for name, mesh in meshes.items() if is_hull.get(engine, bool)(name)}
        rendered = [name for name in meshes if name not in hulls]
        worst = max(misfit(original, vertices) for vertices, _ in meshes.values())
        fault = None
        if len(hulls) != 1 or len(rendered) != (engine in is_hull):
            fault = f"the objects are {list(meshes)}"
        elif engine == "unreal" and list(hulls) != [f"UCX_{rendered[0]}_00"]:
            fault = f"{list(hulls)} does not name {rendered}"
        elif any(signed_volume(*hull) <= 0 for hull in hulls.values()):
            fault = "the hull faces inwards"
        elif worst > TOLERANCE:
            fault = "it is not on the mesh"
        yield f"{source.name} as {extension} for {engine}: off by {worst:.0e}", fault


def make_sources(folder: pathlib.Path) -> list[pathlib.Path]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.mesh.primitive_monkey_add(location=(3, -1, 2), rotation=(0.3, 0.5, 0.9))
    bpy.context.object.scale = (1, 2, 0.5)
    bpy.ops.wm.obj_export(filepath=str(folder / "monkey.obj"))
    bpy.ops.export_mesh.stl(filepath=str(folder / "monkey.stl"))
    bpy.ops.export_mesh.ply(filepath=str(folder / "monkey.ply"))
    bpy.ops.export_scene.gltf(filepath=str(folder / "monkey.glb"))
    bpy.ops.export_scene.fbx(filepath=str(folder / "centimetres.fbx"))
    bpy.ops.export_scene.fbx(filepath=str(folder / "metres.fbx"), apply_scale_options="FBX_SCALE_UNITS")
    bpy.ops.export_scene.fbx(filepath=str(folder / "z-up.fbx"), axis_up="Z", axis_forward="Y")
    bpy.ops.export_scene.fbx(filepath=str(folder / "z-up-sideways.fbx"), axis_up="Z", axis_forward="X")
    bpy.ops.export_scene.fbx(filepath=str(folder / "y-up-backwards.fbx"), axis_up="Y", axis_forward="Z")
    bpy.ops.export_scene.fbx(filepath=str(folder / "x-down.fbx"), axis_up="-X", axis_forward="Y")
    return sorted(path for path in folder.iterdir() if path.suffix != ".mtl")


def main(program: str, *meshes: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = pathlib.Path(name)
        sources = [pathlib.Path(mesh).resolve() for mesh in meshes] or make_sources(folder)
        results = [result for source in sources for result in check(program, source, folder)]
    for description, fault in results:
        print(f"FAILED {description}: {fault}" if fault else f"ok {description}", file=sys.stderr)
    failures = sum(fault is not None for _, fault in results)
    if failures:
        raise RuntimeError(f"{failures} of {len(results)} exports failed")
    print(f"All {len(results)} exports land on their meshes", file=sys.stderr)


main(*sys.argv[sys.argv.index("--") + 1:])
