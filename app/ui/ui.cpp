#include "app/ui/ui.hpp"

#include "engine/core/text.hpp"

#include <imgui_impl_opengl3.h>

#include <bit>
#include <cmath>

namespace hullscope {
namespace {

struct FontSpec {
    Weight weight;
    float line_points;
};

/// In the order of `Font`.
constexpr std::array<FontSpec, 4> font_specs{
    {{Weight::regular, 18}, {Weight::regular, 16}, {Weight::bold, 18}, {Weight::bold, 23}}};

const FontSpec& spec_of(Font font) {
    return font_specs[static_cast<std::size_t>(font)];
}

/// Cuts characters out of the middle, where the names of files differ least.
std::string shortened(const std::string& text, float max_width) {
    std::vector<std::size_t> starts;
    for (std::string_view rest = text; !rest.empty(); take_character(rest)) {
        starts.push_back(text.size() - rest.size());
    }
    std::string result = text;
    for (std::size_t kept = std::min<std::size_t>(starts.size(), 400);
         kept-- > 2 && ImGui::CalcTextSize(result.c_str()).x > max_width;) {
        result = text.substr(0, starts[(kept + 1) / 2]) + "…" + text.substr(starts[starts.size() - kept / 2]);
    }
    return result;
}

/// Breaks lines at spaces, and inside a word only if it is too long for a line. ImGui would also break after the point
/// or comma in a number.
std::string wrapped(std::string_view text, float max_width) {
    std::string lines;
    while (!text.empty()) {
        std::size_t fits = 0;
        std::size_t space = std::string_view::npos;
        for (std::string_view rest = text; !rest.empty(); fits = text.size() - rest.size()) {
            space = take_character(rest) == ' ' ? fits : space;
            const std::string_view line = text.substr(0, text.size() - rest.size());
            if (fits > 0 && ImGui::CalcTextSize(line.data(), line.data() + line.size()).x > max_width) {
                break;
            }
        }
        const bool at_space = fits < text.size() && space != std::string_view::npos;
        lines.append(lines.empty() ? "" : "\n").append(text.substr(0, at_space ? space : fits));
        text.remove_prefix(at_space ? space + 1 : fits);
    }
    return lines;
}

} // namespace

Ui::Ui(const Look& look) : look_(look) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false; // blinking would need frames while nothing else changes
    ImGui_ImplOpenGL3_Init(glsl_version());
    load_fonts();
    set_style();
}

Ui::~Ui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Ui::set_look(const Look& look) {
    const Look before = std::exchange(look_, look);
    if (look.scale != before.scale || look.density != before.density) {
        load_fonts();
#if IMGUI_VERSION_NUM < 19200 // only the texture: 1.86 would take new vertex buffers to have the old ones' size
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
    }
    if (look != before) {
        set_style();
    }
}

void Ui::load_fonts() {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 19200 // later versions draw glyphs at the screen's density by themselves
    const float density = look_.density;
    io.FontGlobalScale = 1 / density;
#else
    const float density = 1;
#endif
    io.Fonts->Clear();
    for (std::size_t i = 0; i < fonts_.size(); ++i) {
        const std::string& bytes = (font_specs[i].weight == Weight::bold ? bold_ : regular_).bytes();
        ImFontConfig config;
        config.SizePixels = px(font_specs[i].line_points) * density;
        config.OversampleH = 2;
        config.FontDataOwnedByAtlas = bytes.empty();
        fonts_[i] = bytes.empty() ? io.Fonts->AddFontDefault(&config)
                                  : io.Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                                                   static_cast<int>(bytes.size()), config.SizePixels,
                                                                   &config, simple_characters());
    }
}

void Ui::set_style() const {
    const Palette& colors = palette();
    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    style.WindowPadding = {14, 12};
    style.FramePadding = {10, 5};
    style.ItemSpacing = {8, 7};
    style.ItemInnerSpacing = {8, 4};
    style.CellPadding = {4, 3};
    style.WindowRounding = style.PopupRounding = 8;
    style.FrameRounding = style.ChildRounding = style.GrabRounding = 6;
    style.ScrollbarSize = 9;
    style.ScaleAllSizes(look_.scale);

    const auto paint = [&](std::initializer_list<ImGuiCol> parts, Color color) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(color));
        }
    };
    paint({ImGuiCol_Text}, colors.text);
    paint({ImGuiCol_TextDisabled}, colors.faint_text);
    paint({ImGuiCol_WindowBg}, colors.panel);
    paint({ImGuiCol_PopupBg}, colors.well);
    paint({ImGuiCol_Border}, colors.grey.faded(0.45));
    paint({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg}, colors.panel.faded(0));
    paint({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_TableHeaderBg}, colors.card);
    paint({ImGuiCol_TableRowBgAlt}, colors.card.faded(0.4));
    paint({ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong}, colors.rule);
    paint({ImGuiCol_ScrollbarGrab}, colors.grey.faded(0.5));
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered}, colors.grey.faded(0.35));
    paint({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_Header,
           ImGuiCol_TextSelectedBg},
          colors.accent.faded(0.45));
    paint({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram,
           ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive},
          colors.sky);
    paint({ImGuiCol_ModalWindowDimBg}, colors.backdrop.faded(0));
}

void Ui::begin_frame() {
    side_cards_ = std::exchange(new_side_cards_, std::nullopt);
    std::erase_if(shaped_, [](const auto& entry) { return !entry.second.used; });
    for (auto& [request, text] : shaped_) {
        text.used = false;
    }
    readout_.begin_frame();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void Ui::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

float Ui::px(float points) const {
    return std::round(points * look_.scale);
}

ImVec2 Ui::draw_text(ImDrawList& canvas, ImVec2 corner, std::string_view text, const TextStyle& style,
                     float max_width) {
    corner = {std::round(corner.x), std::round(corner.y)};
    const ImVec2 size = place_text(&canvas, corner, text, style, max_width);
    readout_.add_text(text, {corner, {corner.x + size.x, corner.y + size.y}}, canvas);
    return size;
}

ImVec2 Ui::measure_text(std::string_view text, const TextStyle& style, float max_width) {
    return place_text(nullptr, {}, text, style, max_width);
}

ImVec2 Ui::place_text(ImDrawList* canvas, ImVec2 corner, std::string_view text, const TextStyle& style,
                      float max_width) {
    constexpr std::size_t max_bytes = 2000;
    std::string safe = printable(text.substr(0, max_bytes));
    max_width = std::max(max_width, px(20));
    if (!regular_.covers(safe)) {
        const Shaped& picture = shaped(safe, style, max_width);
        if (canvas != nullptr) {
            canvas->AddImage(std::bit_cast<ImTextureID>(std::uintptr_t{picture.texture.get()}), corner,
                             {corner.x + picture.size.x, corner.y + picture.size.y}, {0, 0}, {1, 1},
                             packed(style.color));
        }
        return picture.size;
    }
    ImGui::PushFont(font(style.font));
    if (ImGui::CalcTextSize(safe.c_str()).x > max_width) {
        safe = style.overflow == Overflow::wrap ? wrapped(safe, max_width) : shortened(safe, max_width);
    }
    const ImVec2 size = ImGui::CalcTextSize(safe.c_str());
    if (canvas != nullptr) {
        canvas->AddText(font(style.font), ImGui::GetFontSize(), corner, packed(style.color), safe.c_str());
    }
    ImGui::PopFont();
    return size;
}

const Ui::Shaped& Ui::shaped(const std::string& text, const TextStyle& style, float max_width) {
    const FontSpec& spec = spec_of(style.font);
    const ShapedText request{text, spec.weight, static_cast<int>(px(spec.line_points) * look_.density),
                             static_cast<int>(max_width * look_.density), style.overflow};
    auto found = shaped_.find(request);
    if (found == shaped_.end()) {
        const Image image = draw_shaped(request);
        const ImVec2 size{static_cast<float>(image.width) / look_.density,
                          static_cast<float>(image.height) / look_.density};
        found = shaped_.emplace(request, Shaped{upload_texture(image, Mipmaps::none), size}).first;
    }
    found->second.used = true;
    return found->second;
}

} // namespace hullscope
