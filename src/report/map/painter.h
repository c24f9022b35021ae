// Cairo is loaded when the first picture is wanted. With the libraries that it brings, it would be
// over a third of every command's time to start.
#pragma once

#include <cairo.h>
#include <stdbool.h>

// clang-format off
#define PAINTER_CALLS(X) \
    X(arc) X(close_path) X(create) X(destroy) X(fill_preserve) X(font_options_create) \
    X(font_options_destroy) X(font_options_set_hint_metrics) X(font_options_set_hint_style) \
    X(get_scaled_font) X(glyph_extents) X(glyph_free) X(glyph_path) X(image_surface_create) \
    X(image_surface_get_data) X(image_surface_get_height) X(image_surface_get_width) X(line_to) \
    X(move_to) X(new_path) X(new_sub_path) X(restore) X(save) X(scale) \
    X(scaled_font_text_to_glyphs) X(select_font_face) X(set_dash) X(set_font_options) \
    X(set_font_size) X(set_line_cap) X(set_line_join) X(set_line_width) X(set_source_rgba) \
    X(stroke_preserve) X(surface_destroy) X(surface_flush) X(surface_status) X(translate)
// clang-format on

#define PAINTER_MEMBER(name) __typeof__(&cairo_##name) name; // NOLINT
typedef struct {
    PAINTER_CALLS(PAINTER_MEMBER)
} Painter;

// Filled once, by painter_load.
extern Painter painter;

// False if cairo is not installed.
bool painter_load(void);
