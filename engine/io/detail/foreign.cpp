// The files that we do not read, so that each is refused by its name and with what to do.
#include "engine/io/detail/format.hpp"
#include "engine/io/detail/words.hpp"

namespace hullscope::io {
namespace {

using namespace std::string_view_literals;

struct Foreign {
    std::string_view what;
    std::string_view extensions; ///< Each with a space after it.
    std::string_view start;
    std::string_view inside; ///< In the first kilobyte.
};

constexpr std::string_view numpy = "a NumPy array; write it as text with numpy.savetxt";
constexpr std::string_view usd = "a USD or USDZ file; export it as glTF";
constexpr std::string_view splats = "a file of compressed Gaussian splats; export it as an uncompressed PLY";

constexpr std::array foreign_files{
    Foreign{"a PCD point cloud; export it as PLY or XYZ", ".pcd ", "", "\nVIEWPOINT "},
    Foreign{"a PCD point cloud; export it as PLY or XYZ", "", "", "\nDATA ascii"},
    Foreign{"a PTX scan; export it as PTS, PLY or XYZ", ".ptx "},
    Foreign{"a LAS point cloud; export it as PLY or XYZ", ".las .laz ", "LASF"},
    Foreign{"an E57 point cloud; export it as PLY or XYZ", ".e57 ", "ASTM-E57"},
    Foreign{"an Esri height grid; export it as rows of x y z", "", "ncols "},
    Foreign{"an Esri height grid; export it as rows of x y z", "", "NCOLS "},
    Foreign{numpy, "", "\x93NUMPY"},
    Foreign{numpy, "", "PK\3\4", ".npy"},
    Foreign{splats, ".spz .splat .ksplat .sog ", "ply", " packed_position"},
    Foreign{usd, ".usd .usdc ", "PXR-USDC"},
    Foreign{usd, ".usda ", "#usda"},
    Foreign{usd, ".usdz ", "PK\3\4", ".usd"},
    Foreign{"a Blender file; export it as glTF", ".blend ", "BLENDER"},
    Foreign{"a VRML or X3D file; export it as glTF", ".wrl .x3d ", "#VRML"},
    Foreign{"a scene in another program's format; export it as glTF or FBX",
            ".max .ma .mb .c4d .lwo .lxo .ztl .zpr .hip .bgeo .skp .3ds .abc .vox .md2 .md3 .smd .pmx .vrm "},
    Foreign{"a STEP or other CAD file; export it as STL or 3MF",
            ".step .stp .iges .igs .3dm .dxf .dwg .ifc .sldprt .f3d .fcstd .amf ", "ISO-10303"},
    Foreign{"a VTK file; export it as PLY", ".vtk .vtp .vtu ", "# vtk DataFile"},
    Foreign{"a Gmsh file; export it as STL", ".msh ", "$MeshFormat"},
    Foreign{"a bare Draco file; export it as glTF or PLY", ".drc ", "DRACO"},
    Foreign{"a gzip archive; unpack it first", "", "\x1f\x8b"},
    Foreign{"a 7-Zip archive; unpack it first", "", "7z\xbc\xaf"},
    Foreign{"a RAR archive; unpack it first", "", "Rar!"},
    Foreign{"a Zstandard archive; unpack it first", "", "\x28\xb5\x2f\xfd"},
    Foreign{"a PNG image, not a mesh", "", "\x89PNG"},
    Foreign{"a JPEG image, not a mesh", "", "\xff\xd8\xff"},
    Foreign{"a PDF document, not a mesh", "", "%PDF"},
    Foreign{"a rich text document; save it as plain text", "", "{\\rtf"},
    Foreign{"an Office or 3ds Max file; export it as CSV or FBX", "", "\xd0\xcf\x11\xe0"},
    Foreign{"a compiler's object file, not a mesh", "", "\x64\x86"},
    Foreign{"a program or a compiler's object file, not a mesh", "", "\177ELF"},
    Foreign{"the metadata that macOS keeps beside a file, not a mesh", "", "\0\5\26\7"sv},
};

} // namespace

void refuse_stand_in(InputStream& input) {
    const std::string start = lower_case(trimmed(input.peek(1024).substr(0, 1024)));
    if (start.starts_with("version https://git-lfs")) {
        input.fail("this is a Git LFS pointer, not the file itself; fetch that with `git lfs pull`");
    }
    if (start.starts_with('<') &&
        (contains(start, "<!doctype html") || contains(start, "<html") || contains(start, "<body"))) {
        input.fail("this is a saved web page (HTML), not the file itself; download the raw file");
    }
}

void refuse_foreign(InputStream& input) {
    refuse_stand_in(input);
    const std::string_view head = input.peek(1024).substr(0, 1024);
    for (const Foreign& format : foreign_files) {
        const bool has_marks = !format.start.empty() || !format.inside.empty();
        if (has_extension_among(input.path(), format.extensions) ||
            (has_marks && head.starts_with(format.start) && contains(head, format.inside))) {
            input.fail("this is " + std::string(format.what));
        }
    }
}

bool has_foreign_extension(const std::filesystem::path& path) {
    return std::ranges::any_of(foreign_files,
                               [&](const Foreign& format) { return has_extension_among(path, format.extensions); });
}

} // namespace hullscope::io
