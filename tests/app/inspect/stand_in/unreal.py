"""A stand-in for the calls of Unreal's editor that the script uses. It prints each change, after "CHANGE".

The project's assets come from UNREAL_ASSETS: entries of "package:class:LOD Group", separated by "|".
The open level has one component for each static mesh.
"""
import contextlib
import os
from types import SimpleNamespace

log = log_warning = log_error = print


class StaticMesh:
    def __init__(self, package, group):
        self.package, self.group, self.nanite = package, group, False

    def get_path_name(self):
        return self.package


class StaticMeshComponent:
    def __init__(self, mesh):
        self.static_mesh = mesh

    def get_path_name(self):
        return "Level:" + self.static_mesh.package

    def get_editor_property(self, name):
        return {"use_as_occluder": True}[name]

    def set_editor_property(self, name, value):
        print("CHANGE", self.get_path_name(), name, value)


class AssetData:
    def __init__(self, entry):
        self.package_name, kind, group = entry.split(":")
        self.asset_name = self.package_name.rsplit("/", 1)[1]
        self.asset_class_path = SimpleNamespace(asset_name=kind)
        self._asset = StaticMesh(self.package_name, group) if kind == "StaticMesh" else None

    def get_asset(self):
        return self._asset


_ASSETS = [AssetData(entry) for entry in os.environ["UNREAL_ASSETS"].split("|")]


class AssetRegistry:
    def get_assets_by_path(self, package_path, recursive=False):
        folders = [asset.package_name.rsplit("/", 1)[0] for asset in _ASSETS]
        return [asset for asset, folder in zip(_ASSETS, folders)
                if folder == package_path or recursive and folder.startswith(package_path + "/")]


class AssetRegistryHelpers:
    get_asset_registry = AssetRegistry


class StaticMeshEditorSubsystem:
    def get_lod_group(self, static_mesh):
        return static_mesh.group

    def set_lod_group(self, static_mesh, lod_group):
        if lod_group not in ("SmallProp", "LargeProp", "Deco", "Foliage"):
            return False
        print("CHANGE", static_mesh.package, lod_group)
        return True

    def get_nanite_settings(self, static_mesh):
        return SimpleNamespace(enabled=static_mesh.nanite)

    def set_nanite_settings(self, static_mesh, nanite_settings, apply_changes=True):
        print("CHANGE", static_mesh.package, "nanite", nanite_settings.enabled)


class EditorActorSubsystem:
    def get_all_level_actors_components(self):
        meshes = [asset.get_asset() for asset in _ASSETS]
        return [object()] + [StaticMeshComponent(mesh) for mesh in meshes]


def get_editor_subsystem(kind):
    return kind()


ScopedEditorTransaction = contextlib.nullcontext
