"""Converts GLB to FBX, or FBX to GLB.

    blender --background --factory-startup --python-exit-code 1 --python convert.py -- INPUT OUTPUT
"""

import sys

import bpy
import numpy

setattr(numpy, "bool", bool)  # Blender 3.4's glTF importer uses an alias that NumPy 1.24 removed


def convert(source: str, target: str) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.frame_start = bpy.context.scene.frame_current = 0  # where an animation is at rest
    if source.endswith(".glb"):
        bpy.ops.import_scene.gltf(filepath=source)
        bpy.ops.export_scene.fbx(filepath=target, path_mode="COPY", embed_textures=True)
    else:
        bpy.ops.import_scene.fbx(filepath=source, anim_offset=0)
        bpy.ops.export_scene.gltf(filepath=target)


convert(*sys.argv[sys.argv.index("--") + 1:])
