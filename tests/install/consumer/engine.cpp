// Reads a mesh, and prints its hull's volume and its LOD Group. That takes every library that the engine links to.
#include "engine/io/load.hpp"
#include "engine/report/report.hpp"

#include <iostream>

int main(int argc, char** argv) {
    if (argc != 2) {
        return 2;
    }
    const hullscope::Mesh mesh = hullscope::weld(hullscope::load_file(argv[1]));
    const hullscope::Report report = hullscope::make_report(argv[1], hullscope::measure(mesh));
    std::cout << report.hull.volume << ' ' << (report.lod ? report.lod->group : "none") << '\n';
}
