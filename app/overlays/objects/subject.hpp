// Says which of a file's objects the panel speaks of.
#pragma once

#include "app/document/document.hpp"

namespace hullscope {

/// "1 of 20 objects in town.glb", or "All 20 objects together". Empty for an input of one member.
std::string subject_text(const Document& document);

} // namespace hullscope
