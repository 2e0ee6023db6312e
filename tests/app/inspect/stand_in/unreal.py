"""A stand-in for the calls of Unreal's editor that the script uses. It prints each change, after "CHANGE".

The project's assets come from UNREAL_ASSETS: entries of "package:class:LOD Group", separated by "|". What was
changed by hand may follow: ":lods=3", ":lightmap=256", ":auto_sizes=0", or ":2.pixel_error=4" for a setting of LOD 2.
The open level has one component for each static mesh.
"""
import contextlib
import enum
import os
from types import SimpleNamespace

log = log_warning = log_error = print

MeshFeatureImportance = enum.Enum("MeshFeatureImportance", "OFF LOWEST LOW NORMAL HIGH HIGHEST", start=0)
StaticMeshReductionTerimationCriterion = enum.Enum("StaticMeshReductionTerimationCriterion", "TRIANGLES VERTICES ANY")

# NumLODs, LightMapResolution, LODPercentTriangles, PixelError and SilhouetteImportance, as in BaseEngine.ini.
_GROUPS = {
    "None": (1, 64, 100, 8, 3),
    "Foliage": (1, 64, 100, 8, 3),
    "LevelArchitecture": (4, 32, 50, 12, 4),
    "SmallProp": (4, 64, 50, 10, 3),
    "Deco": (4, 64, 50, 10, 3),
    "LargeProp": (4, 64, 50, 10, 3),
    "HighDetail": (6, 64, 50, 6, 3),
    "Studio": (3, 128, 30, 5, 3),
}


class StaticMesh:
    def __init__(self, package: str, group: str, edits: list[str]):
        self.package, self.group, self.nanite, self.auto_sizes = package, group, False, True
        self.lods, self.lightmap, percent, pixel_error, silhouette = _GROUPS[group]
        self.reduction = [
            SimpleNamespace(percent_triangles=(percent / 100) ** lod, percent_vertices=1.0, max_deviation=0.0,
                            pixel_error=pixel_error, welding_threshold=0.0, hard_angle_threshold=80.0, base_lod_model=0,
                            silhouette_importance=MeshFeatureImportance(silhouette),
                            texture_importance=MeshFeatureImportance.NORMAL,
                            shading_importance=MeshFeatureImportance.NORMAL, recalculate_normals=False,
                            termination_criterion=StaticMeshReductionTerimationCriterion.TRIANGLES)
            for lod in range(8)]
        for edit in edits:
            key, value = edit.split("=")
            lod, _, name = key.rpartition(".")
            owner = self.reduction[int(lod)] if lod else self
            setattr(owner, name, type(getattr(owner, name))(float(value)))

    def is_lod_screen_size_auto_computed(self) -> bool:
        return self.auto_sizes

    def get_editor_property(self, name: str) -> int:
        return {"light_map_resolution": self.lightmap}[name]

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
        self.package_name, kind, group, *edits = entry.split(":")
        self.asset_name = self.package_name.rsplit("/", 1)[1]
        self.asset_class_path = SimpleNamespace(asset_name=kind)
        self._asset = StaticMesh(self.package_name, group, edits) if kind == "StaticMesh" else None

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

    def get_lod_count(self, static_mesh: StaticMesh) -> int:
        return static_mesh.lods

    def get_lod_reduction_settings(self, static_mesh: StaticMesh, lod_index: int) -> SimpleNamespace:
        return static_mesh.reduction[:static_mesh.lods][lod_index]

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
