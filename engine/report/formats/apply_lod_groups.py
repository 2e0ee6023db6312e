"""Applies the LOD Groups that hullscope suggested, in the editor of Unreal 5.1 or later.

Type one of these in the editor's console:

    py "this_file.py"                   lists what would change, and changes nothing
    py "this_file.py" --apply           lists it, then sets the groups

    --nanite                            also turns on Nanite where it is advised
    --occluder                          also turns off Use as Occluder where that is advised, in the open level
    --root /Game/Props                  looks only below this content folder

Nothing is saved, so look at the result and then use Save All.
"""
import argparse
import collections
import functools
import re

import unreal

Advice = collections.namedtuple("Advice", "group nanite use_as_occluder")

# The asset's name, the file that was measured, and the advice.
MESHES = [
    # meshes
]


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
    for name, path, advice in MESHES:
        key = comparable(name)
        wanted["sm_" + key if key not in assets and "sm_" + key in assets else key].append((path, advice))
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
            change = functools.partial(editor.set_lod_group, mesh, advice.group)
            yield f"{name}: LOD Group {group} -> {advice.group}", change
        if options.nanite and advice.nanite and not editor.get_nanite_settings(mesh).enabled:
            yield f"{name}: Nanite on", functools.partial(enable_nanite, editor, mesh)
        if not advice.use_as_occluder:
            for component in occluders.get(mesh.get_path_name(), []):
                change = functools.partial(component.set_editor_property, "use_as_occluder", False)
                yield f"{component.get_path_name()}: Use as Occluder off", change


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for flag in ("--apply", "--nanite", "--occluder"):
        parser.add_argument(flag, action="store_true")
    parser.add_argument("--root", default="/Game")
    options = parser.parse_args()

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
