// The function that docs/debugging.md gives to programmers. A test holds the two to the same text.
#pragma once

#include <array>
#include <ostream>
#include <vector>

namespace hullscope::testing {

using Face = std::array<int, 3>; // input indices, counter-clockwise from outside

inline void log_faces(std::ostream& log, const char* key, const std::vector<Face>& faces) {
    log << '"' << key << "\":[";
    for (const Face& f : faces) {
        log << (&f == faces.data() ? "[" : ",[") << f[0] << ',' << f[1] << ',' << f[2] << ']';
    }
    log << ']';
}

// Call it once for the first tetrahedron, with an eye of -1, and then once for each point that is added.
// `discarded` are the points that the step found to be inside, if you have them.
inline void log_step(std::ostream& log, int eye, const std::vector<Face>& removed, const std::vector<Face>& created,
                     const std::vector<int>& discarded = {}) {
    eye < 0 ? log << '{' : log << "{\"eye\":" << eye << ',';
    log_faces(log, "removed", removed);
    log_faces(log << ',', "created", created);
    log << R"(,"discarded_points":[)";
    for (const int& point : discarded) {
        log << (&point == discarded.data() ? "" : ",") << point;
    }
    log << "]}\n" << std::flush; // so that a crash loses nothing
}

} // namespace hullscope::testing
