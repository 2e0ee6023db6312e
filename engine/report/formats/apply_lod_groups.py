"""Applies the LOD Groups that hullscope suggested, in the editor of Unreal 5.1 or later.

Type one of these in the editor's console:

    py "this_file.py"                   lists what would change, and changes nothing
    py "this_file.py" --apply           lists it, then sets the groups

    --nanite                            also turns on Nanite where it is advised
    --occluder                          also turns off Use as Occluder where that is advised, in the open level
    --root /Game/Props                  looks only below this content folder
    --discard-lods                      also changes meshes whose LODs or LOD settings are their own

Setting a group removes a mesh's LODs beyond the group's count, and resets its reduction settings, screen sizes and
lightmap resolution. So a mesh in which any of these was chosen by hand is skipped, with what it would lose.

Nothing is saved, so look at the result and then use Save All.
"""
import argparse
import collections
import functools
import math
import re
from typing import Iterator, NamedTuple

import unreal

Advice = collections.namedtuple("Advice", "group nanite use_as_occluder")

# The names that the asset may have, the file or object that was measured, and the advice.
MESHES = [
    # meshes
]

# The checks of the rules that the audit found failed.
FAILED_CHECKS: list[str] = [
    # failures
]


class Preset(NamedTuple):
    """What a LOD Group gives a mesh. Each LOD keeps `ratio` of the triangles of the last."""

    lods: int = 1
    pixel_error: float = 8
    lightmap: int = 64
    silhouette: str = "NORMAL"
    ratio: float = 0.5


# From Unreal's BaseEngine.ini. Python cannot ask the editor for them, so any other group counts as no group.
PRESETS = {
    "levelarchitecture": Preset(4, 12, lightmap=32, silhouette="HIGH"),
    "smallprop": Preset(4, 10),
    "largeprop": Preset(4, 10),
    "deco": Preset(4, 10),
    "highdetail": Preset(6, 6),
    "vista": Preset(),
    "foliage": Preset(),
}

# The name, the LODs and the ratio of each group that the rules describe.
GROUPS: list[tuple[str, int, float]] = [
    # groups
]
PRESETS.update({name.lower(): PRESETS.get(name.lower(), Preset())._replace(lods=lods, ratio=ratio)
                for name, lods, ratio in GROUPS})

# That of a new static mesh, which some importers leave as it is.
UNSET_LIGHTMAP = 4


def own_reduction(settings: "unreal.MeshReductionSettings", lod: int, preset: Preset) -> Iterator[str]:
    """Yields the settings of a LOD that are not the preset's. An imported LOD keeps all its triangles."""
    numbers = {"percent_triangles": preset.ratio**lod, "percent_vertices": 1, "max_deviation": 0, "welding_threshold": 0,
               "pixel_error": preset.pixel_error, "hard_angle_threshold": 80, "base_lod_model": 0,
               "recalculate_normals": False}
    choices = {"silhouette_importance": preset.silhouette, "texture_importance": "NORMAL",
               "shading_importance": "NORMAL", "termination_criterion": "TRIANGLES"}
    for name, usual in numbers.items():
        if not math.isclose(getattr(settings, name), usual, abs_tol=1e-6):
            yield f"{name} {getattr(settings, name):g}"
    for name, usual in choices.items():
        if getattr(settings, name).name != usual:
            yield f"{name} {getattr(settings, name).name}"


def own_work(editor: "unreal.StaticMeshEditorSubsystem", mesh: "unreal.StaticMesh", group: str) -> Iterator[str]:
    """Yields what the mesh has that its present group did not give it, and that another group would discard."""
    preset = PRESETS.get(group.lower(), Preset())
    count = editor.get_lod_count(mesh)
    if count != preset.lods:
        yield f"its {count} LODs" if count > 1 else "its choice of a single LOD"
    for lod in range(min(count, preset.lods)):
        if settings := ", ".join(own_reduction(editor.get_lod_reduction_settings(mesh, lod), lod, preset)):
            yield f"the settings of LOD {lod} ({settings})"
    if not mesh.is_lod_screen_size_auto_computed():
        yield "its screen sizes"
    lightmap = mesh.get_editor_property("light_map_resolution")
    if lightmap not in (preset.lightmap, UNSET_LIGHTMAP):
        yield f"its lightmap resolution of {lightmap}"


def describe_group_change(old: str, new: str, count: int, losses: str) -> str:
    left = PRESETS[new.lower()].lods if new.lower() in PRESETS else count
    return (f"LOD Group {old} -> {new}" + (f", leaving {left} of {count} LODs" if left < count else "")
            + (f", discarding {losses}" if losses else ""))


def comparable(name):
    """Unreal ignores case in names, and its importer replaces punctuation with underscores."""
    return re.sub(r"[^\w-]", "_", name).lower()


def static_meshes_by_name(root):
    found = collections.defaultdict(list)
    registry = unreal.AssetRegistryHelpers.get_asset_registry()
    for asset in registry.get_assets_by_path(root, recursive=True):
        if str(asset.asset_class_path.asset_name) == "StaticMesh":
            found[comparable(str(asset.asset_name))].append(asset)
    return found


def match_assets(root):
    """Yields each asset that has one clear advice, and reports the other names."""
    assets = static_meshes_by_name(root)
    wanted = collections.defaultdict(list)
    for names, path, advice in MESHES:
        keys = [prefix + comparable(name) for name in names for prefix in ("", "sm_")]
        wanted[next((key for key in keys if key in assets), keys[0])].append((path, advice))
    for key, files in wanted.items():
        paths = ", ".join(path for path, _ in files)
        if key not in assets:
            unreal.log_warning(f"Missing: no static mesh below {root} is named after {paths}")
        elif len(assets[key]) > 1:
            packages = ", ".join(str(asset.package_name) for asset in assets[key])
            unreal.log_warning(f"Ambiguous: {paths} could be any of {packages}")
        elif len({advice for _, advice in files}) > 1:
            unreal.log_warning(f"Ambiguous: {paths} have one name but different advice")
        else:
            yield assets[key][0], files[0][1]


def enable_nanite(editor, mesh):
    settings = editor.get_nanite_settings(mesh)
    settings.enabled = True
    editor.set_nanite_settings(mesh, settings, apply_changes=True)


def occluders_by_mesh():
    found = collections.defaultdict(list)
    for component in unreal.get_editor_subsystem(unreal.EditorActorSubsystem).get_all_level_actors_components():
        if isinstance(component, unreal.StaticMeshComponent) and component.static_mesh:
            if component.get_editor_property("use_as_occluder"):
                found[component.static_mesh.get_path_name()].append(component)
    return found


def plan(options):
    """Yields a description of each change, and a function that makes it."""
    editor = unreal.get_editor_subsystem(unreal.StaticMeshEditorSubsystem)
    occluders = occluders_by_mesh() if options.occluder else {}
    for asset, advice in match_assets(options.root):
        name, mesh = asset.package_name, asset.get_asset()
        if mesh is None:
            unreal.log_warning(f"Missing: {name} could not be loaded")
            continue
        group = str(editor.get_lod_group(mesh))
        if group.lower() != advice.group.lower():
            losses = "; ".join(own_work(editor, mesh, group))
            if losses and not options.discard_lods:
                unreal.log_warning(f"Skipped: {name} would lose {losses}. "
                                   f"Add --discard-lods to make it {advice.group}.")
                continue
            description = describe_group_change(group, advice.group, editor.get_lod_count(mesh), losses)
            yield f"{name}: {description}", functools.partial(editor.set_lod_group, mesh, advice.group)
        if options.nanite and advice.nanite and not editor.get_nanite_settings(mesh).enabled:
            yield f"{name}: Nanite on", functools.partial(enable_nanite, editor, mesh)
        if not advice.use_as_occluder:
            for component in occluders.get(mesh.get_path_name(), []):
                change = functools.partial(component.set_editor_property, "use_as_occluder", False)
                yield f"{component.get_path_name()}: Use as Occluder off", change


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for flag in ("--apply", "--nanite", "--occluder", "--discard-lods"):
        parser.add_argument(flag, action="store_true")
    parser.add_argument("--root", default="/Game")
    options = parser.parse_args()

    for failure in FAILED_CHECKS:
        unreal.log_warning(f"Failed check: {failure}")
    changes = list(plan(options))
    for description, _ in changes:
        unreal.log(description)
    if not options.apply:
        unreal.log(f"Changes to make: {len(changes)}. Nothing was changed; run this again with --apply.")
        return
    made = 0
    with unreal.ScopedEditorTransaction("Apply hullscope's LOD Groups"):
        for description, change in changes:
            if change() is False:
                unreal.log_error(f"Refused: {description}. Does the project have that group?")
            else:
                made += 1
    unreal.log(f"Changes made: {made} of {len(changes)}. Use Save All to keep them.")


if __name__ == "__main__":
    main()
