#include "engine/lod/foliage.hpp"

#include "engine/core/progress.hpp"
#include "engine/core/text.hpp"
#include "engine/lod/detail/stencil.hpp"
#include "engine/shapes/bounds.hpp"
#include "engine/shapes/surface_distance.hpp"

#include <glm/matrix.hpp>

#include <functional>
#include <map>
#include <numeric>
#include <utility>

namespace hullscope {
namespace {

constexpr int strong = 2; ///< One strong sign is good evidence, unless another speaks against it.

struct Sign {
    std::string text;
    int weight; ///< Above 0 for a plant.
};

constexpr std::array plant_words{"bamboo", "birch", "blossom", "branch", "bush",    "canopy",    "clover", "conifer",
                                 "fern",   "fir",   "flora",   "flower", "foliage", "frond",     "grass",  "hedge",
                                 "ivy",    "leaf",  "leav",    "leaves", "maple",   "moss",      "oak",    "palm",
                                 "petal",  "pine",  "plant",   "reed",   "shrub",   "spruce",    "tree",   "twig",
                                 "veg",    "vine",  "weed",    "wheat",  "willow",  "vegetation"};

constexpr std::array built_words{"balcony", "banner",   "bar",   "barbed",  "cable",   "cage",    "chain",  "chainlink",
                                 "cobweb",  "curtain",  "decal", "door",    "fence",   "flag",    "fur",    "gate",
                                 "grate",   "grating",  "grid",  "grill",   "grille",  "hair",    "iron",   "ladder",
                                 "lace",    "metal",    "net",   "lattice", "rail",    "railing", "rope",   "sign",
                                 "steel",   "scaffold", "truss", "vent",    "trellis", "web",     "window", "wire"};

/// "SM_OakTree02" has sm, oak and tree, and "street" has no tree.
std::vector<std::string> words_of(std::string_view name) {
    const auto is_lower = [&](std::size_t at) { return at < name.size() && name[at] >= 'a' && name[at] <= 'z'; };
    const auto is_upper = [&](std::size_t at) { return at < name.size() && name[at] >= 'A' && name[at] <= 'Z'; };
    std::vector<std::string> words;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const bool goes_on =
            is_lower(at) ? is_lower(at - 1) || is_upper(at - 1) : is_upper(at - 1) && !is_lower(at + 1);
        if (is_lower(at) || is_upper(at)) {
            (goes_on ? words.back() : words.emplace_back()) += lower_case(name.substr(at, 1));
        }
    }
    return words;
}

std::vector<Sign> signs_in_name(std::string_view name, const char* whose) {
    std::vector<Sign> signs;
    const std::vector<std::string> words = words_of(name);
    const auto look_for = [&](std::span<const char* const> known, int weight) {
        const auto found = std::ranges::find_if(words, [&](const std::string& word) {
            return std::ranges::any_of(known, [&](const std::string& each) {
                return word == each || word == each + "s" || word == each + "es";
            });
        });
        if (found != words.end()) {
            signs.push_back({"'" + *found + "' in its " + whose + " name", weight});
        }
    };
    look_for(plant_words, strong);
    look_for(built_words, -strong);
    return signs;
}

/// The material's name is about the card itself, so it comes first: a fence may be overgrown with ivy.
std::vector<Sign> signs_of_part(const Mesh& mesh, const Part& part) {
    const Material& material = mesh.materials[part.material];
    std::vector<Sign> signs = signs_in_name(material.name, "material's");
    if (signs.empty()) {
        signs = signs_in_name(part.name, "object's");
    }
    if (material.metalness > 0.5F) {
        signs.push_back({"a metallic material", -strong});
    }
    return signs;
}

/// Whether there are many, and they lean every way, as leaves do and panels do not.
bool are_scattered(const Mesh& mesh, std::span<const Card> cards) {
    glm::dmat3 spread(0);
    for (const Card& card : cards) {
        const auto [a, b, c] = mesh.corners(card.triangles.front());
        const Vec3 normal = direction_of(cross(b - a, c - a));
        spread += glm::outerProduct(normal, normal) / static_cast<double>(cards.size());
    }
    return cards.size() >= 12 && determinant(spread) > 0.005; // it is 1/27 for an even spread
}

std::optional<Sign> sign_of(CutShape shape) {
    switch (shape) {
    case CutShape::bars:
        return Sign{"straight bars", -strong};
    case CutShape::lattice:
        return Sign{"a regular pattern", -strong};
    case CutShape::framed:
        return Sign{"gaps within a smooth frame", -strong};
    case CutShape::squared:
        return Sign{"square corners", -1};
    case CutShape::ragged:
        return Sign{"a ragged outline", strong};
    case CutShape::fringed:
        return Sign{"a slightly ragged outline", 1};
    case CutShape::blob:
    case CutShape::other:
        break;
    }
    return std::nullopt;
}

std::vector<Sign> signs_of(const Stencil& stencil, bool scattered) {
    std::vector<Sign> signs;
    if (std::optional<Sign> sign = sign_of(stencil.shape)) {
        signs.push_back(std::move(*sign));
    }
    if (!signs.empty() && signs[0].weight <= -strong) { // a grille may be painted any colour
        return signs;
    }
    if (stencil.wiry) {
        signs.push_back({"only strands as thin as wire", -1});
    } else if (scattered && (stencil.shape == CutShape::blob || stencil.shape == CutShape::fringed)) {
        signs.push_back({"many leaf-shaped cards at all angles", strong});
    }
    const Vec3 color = stencil.color;
    if (color.g > 1.02 * color.r && color.g > 1.25 * color.b) {
        signs.push_back({"a green colour", 1});
    } else if (const auto [least, most] = std::minmax({color.r, color.g, color.b});
               most < 0.3 && least >= 0.75 * most) {
        signs.push_back({"the dark colour of iron", -1});
    }
    return signs;
}

FoliageSigns weigh(std::span<const Sign> signs) {
    FoliageSigns weighed;
    int sum = 0;
    for (const Sign& sign : signs) {
        sum += sign.weight;
        (sign.weight > 0 ? weighed.in_favour : weighed.against).push_back(sign.text);
    }
    weighed.verdict = sum >= strong ? Foliage::yes : sum > -strong ? Foliage::maybe : Foliage::no;
    return weighed;
}

/// Cards that show one place of one texture, and their share of the mesh.
struct Look {
    std::vector<const Card*> cards;
    std::map<Index, double> share_by_part;
    double share = 0;
};

/// They stand for the rest.
constexpr std::size_t looks_to_read = 32;

/// The largest first.
std::vector<Look> looks_of(const Mesh& mesh, std::span<const Card> cards) {
    std::map<std::array<double, 5>, Look> by_place;
    for (const Card& card : cards) {
        Aabb box;
        for (const Index triangle : card.triangles) {
            std::ranges::for_each(mesh.uvs[triangle], [&](Vec2 uv) { box.add(Vec3(round(uv * 32.0), 0)); });
        }
        Look& look =
            by_place[{static_cast<double>(mesh.parts[card.part].material), box.min.x, box.min.y, box.max.x, box.max.y}];
        look.cards.push_back(&card);
        look.share_by_part[card.part] += card.share;
        look.share += card.share;
    }
    std::vector<Look> looks;
    looks.reserve(by_place.size());
    for (auto& [place, look] : by_place) {
        looks.push_back(std::move(look));
    }
    std::ranges::sort(looks, {}, [](const Look& look) { return std::pair(-look.share, look.cards.front()); });
    return looks;
}

FoliageSigns weigh_with_part(std::vector<Sign> signs, const Mesh& mesh, Index part) {
    std::ranges::copy(signs_of_part(mesh, mesh.parts[part]), std::back_inserter(signs));
    return weigh(signs);
}

} // namespace

FoliageSigns judge_foliage(const Mesh& mesh, std::span<const Card> cards, Progress* progress) {
    const double all = share_of(cards);
    if (all <= 0.5) {
        return {};
    }
    std::vector<Look> looks = looks_of(mesh, cards);
    looks.resize(std::min(looks.size(), looks_to_read));
    const double scale =
        all / std::transform_reduce(looks.begin(), looks.end(), 0.0, std::plus(), std::mem_fn(&Look::share));
    const bool scattered = are_scattered(mesh, cards);
    std::map<Foliage, double> shares;
    std::map<Foliage, FoliageSigns> examples;
    for (const Look& look : looks) {
        report_progress(progress, "Reading cut-outs");
        const std::vector<Sign> seen = signs_of(stencil_of(mesh, *look.cards.front()), scattered);
        for (const auto& [part, share] : look.share_by_part) {
            const FoliageSigns weighed = weigh_with_part(seen, mesh, part);
            shares[weighed.verdict] += share * scale;
            examples.try_emplace(weighed.verdict, weighed);
        }
    }
    if (shares[Foliage::yes] > 0.5) {
        return examples.at(Foliage::yes);
    }
    if (shares[Foliage::no] >= all / 2) {
        return examples.at(Foliage::no);
    }
    FoliageSigns doubt = examples.at(shares[Foliage::yes] > shares[Foliage::maybe] ? Foliage::yes : Foliage::maybe);
    if (std::exchange(doubt.verdict, Foliage::maybe) == Foliage::yes) {
        doubt.against.emplace_back("half or more of the mesh without those signs");
    }
    return doubt;
}

std::vector<Index> foliage_triangles(const Mesh& mesh, Progress* progress) {
    const std::vector<Card> cards = two_sided_cards(mesh, Cutouts(mesh, progress));
    const bool scattered = !cards.empty() && are_scattered(mesh, cards);
    std::map<Index, std::vector<Sign>> seen_by_material;
    std::vector<Index> triangles;
    std::size_t read = 0;
    for (const Look& look : looks_of(mesh, cards)) {
        report_progress(progress, "Reading cut-outs");
        const auto [seen, is_new] = seen_by_material.try_emplace(mesh.parts[look.cards.front()->part].material);
        if (is_new || read++ < looks_to_read) {
            seen->second = signs_of(stencil_of(mesh, *look.cards.front()), scattered);
        }
        std::map<Index, Foliage> verdicts;
        for (const auto& [part, share] : look.share_by_part) {
            verdicts[part] = weigh_with_part(seen->second, mesh, part).verdict;
        }
        for (const Card* card : look.cards) {
            if (verdicts[card->part] == Foliage::yes) {
                triangles.insert(triangles.end(), card->triangles.begin(), card->triangles.end());
            }
        }
    }
    std::ranges::sort(triangles);
    return triangles;
}

} // namespace hullscope
