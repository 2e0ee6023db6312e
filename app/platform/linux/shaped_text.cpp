#include "app/platform/platform.hpp"

#include <pango/pangocairo.h>

#include <algorithm>

namespace hullscope {
namespace {

using Layout = std::unique_ptr<PangoLayout, decltype(&g_object_unref)>;

Layout lay_out(const ShapedText& request) {
    PangoContext* context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    Layout layout(pango_layout_new(context), g_object_unref);
    g_object_unref(context);

    PangoFontDescription* font = pango_font_description_from_string("Inter,sans-serif");
    pango_font_description_set_weight(font,
                                      request.weight == Weight::bold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, request.line_pixels * ShapedText::em_per_line * PANGO_SCALE);
    pango_layout_set_font_description(layout.get(), font);
    pango_font_description_free(font);

    pango_layout_set_auto_dir(layout.get(), 0); // the panel reads left to right, whatever a name starts with
    pango_layout_set_width(layout.get(), request.max_width_pixels * PANGO_SCALE);
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout.get(),
                               request.overflow == Overflow::shorten ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE);
    pango_layout_set_text(layout.get(), request.text.data(), static_cast<int>(request.text.size()));
    return layout;
}

} // namespace

Image draw_shaped(const ShapedText& request) {
    const Layout layout = lay_out(request);
    Image image;
    pango_layout_get_pixel_size(layout.get(), &image.width, &image.height);
    image.width = std::clamp(image.width, 1, 4096);
    image.height = std::clamp(image.height, 1, 4096);

    cairo_surface_t* surface = cairo_image_surface_create(CAIRO_FORMAT_A8, image.width, image.height);
    cairo_t* painter = cairo_create(surface);
    pango_cairo_show_layout(painter, layout.get());
    cairo_destroy(painter);
    cairo_surface_flush(surface);
    const unsigned char* cover = cairo_image_surface_get_data(surface);
    const int stride = cairo_image_surface_get_stride(surface);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            image.rgba.insert(image.rgba.end(), {255, 255, 255, cover[y * stride + x]});
        }
    }
    cairo_surface_destroy(surface);
    return image;
}

} // namespace hullscope
