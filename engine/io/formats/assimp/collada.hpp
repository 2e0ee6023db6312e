// Checks a COLLADA document for what Assimp would misread or choke on, and reads its unit and up axis.
#pragma once

#include "engine/io/detail/xml.hpp"

namespace hullscope::io {

struct ColladaAsset {
    double metres_per_unit = 1;
    char up = 'Y';
};

ColladaAsset check_collada(const Source& source, const Xml& xml);

} // namespace hullscope::io
