// A scene as PNG. Cairo draws it, and libpng writes it several times faster than cairo would.
#include <cairo.h>
#include <glib.h>
#include <math.h>
#include <png.h>
#include <pthread.h>

#include "base/library.h"
#include "scene.h"

#ifndef __has_feature
#define __has_feature(feature) 0 // NOLINT
#endif

// Fontconfig keeps its settings until exit, by pointers that the leak checker cannot follow.
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#include <sanitizer/lsan_interface.h>

const char *__lsan_default_options(void);

const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
#endif

// Cairo is loaded when the first picture is wanted. With the libraries that it brings, it would be
// over a third of every command's time to start.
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
#define PAINTER_NAME(name) LIBRARY_NAME(cairo_##name)

static struct {
    PAINTER_CALLS(PAINTER_MEMBER)
} painter;
static bool has_painter;

static void load_painter(void)
{
    has_painter =
        library_load("libcairo.so.2", (const char *[]){PAINTER_CALLS(PAINTER_NAME) NULL}, &painter);
}

static void set_colour(cairo_t *cairo, Colour colour)
{
    painter.set_source_rgba(cairo, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                            (colour & 0xff) / 255.0, (colour >> 24) / 100.0);
}

static void fill(cairo_t *cairo, const Ink *ink)
{
    if (ink->fill) {
        set_colour(cairo, ink->fill);
        painter.fill_preserve(cairo);
    }
}

static void stroke(cairo_t *cairo, const Ink *ink)
{
    if (ink->line) {
        set_colour(cairo, ink->line);
        painter.set_line_width(cairo, ink->width);
        painter.set_dash(cairo, (double[]){ink->dash, ink->gap}, ink->gap > 0 ? 2 : 0, 0);
        painter.set_line_cap(cairo, ink->square ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
        painter.set_line_join(cairo, ink->square ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
        painter.stroke_preserve(cairo);
    }
}

static void trace_bow(cairo_t *cairo, Point from, const Pen *pen)
{
    double across = pen->to.x - from.x;
    double down = pen->to.y - from.y;
    double chord = hypot(across, down);
    if (point_equal(from, pen->to)) {
        return;
    }

    double radius = fmax(pen->radius, chord / 2);
    double aside = sqrt(radius * radius - chord * chord / 4) / chord;
    double x = from.x + across / 2 - down * aside;
    double y = from.y + down / 2 + across * aside;
    painter.arc(cairo, x, y, radius, atan2(from.y - y, from.x - x),
                atan2(pen->to.y - y, pen->to.x - x));
}

static void draw_path(cairo_t *cairo, const Scene *scene, const Element *element)
{
    for (int i = 0; i < element->count; i++) {
        const Pen *pen = &scene->pens.items[element->first + i];
        switch (pen->kind) {
        case PEN_MOVE:
            painter.move_to(cairo, pen->to.x, pen->to.y);
            break;
        case PEN_LINE:
            painter.line_to(cairo, pen->to.x, pen->to.y);
            break;
        case PEN_BOW:
            trace_bow(cairo, pen[-1].to, pen);
            break;
        case PEN_CIRCLE:
            painter.new_sub_path(cairo);
            painter.arc(cairo, pen->to.x, pen->to.y, pen->radius, 0, 2 * M_PI);
            break;
        case PEN_CLOSE:
            painter.close_path(cairo);
            break;
        }
    }
    fill(cairo, &element->ink);
    stroke(cairo, &element->ink);
}

static void draw_text(cairo_t *cairo, const Element *element)
{
    Font font = element->font;
    cairo_glyph_t *glyphs = NULL;
    int count = 0;

    painter.select_font_face(
        cairo, "serif",
        font.face == FACE_ITALIC ? CAIRO_FONT_SLANT_ITALIC : CAIRO_FONT_SLANT_NORMAL,
        font.face == FACE_BOLD ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    painter.set_font_size(cairo, font.size);
    if (painter.scaled_font_text_to_glyphs(painter.get_scaled_font(cairo), 0, 0, element->text, -1,
                                           &glyphs, &count, NULL, NULL, NULL)) {
        return;
    }

    for (int i = 0; i < count; i++) {
        glyphs[i].x += i * font.spacing;
    }
    cairo_text_extents_t extents;
    painter.glyph_extents(cairo, glyphs, count, &extents);

    // Whatever font the machine has, the text keeps to the room that was left for it.
    painter.save(cairo);
    painter.translate(cairo, element->at.x, element->at.y);
    double room = max_int(font_width(font, element->text), 1);
    painter.scale(cairo, room / fmax(extents.x_advance, room), 1);
    painter.translate(cairo, -extents.x_advance / 2, 0);
    painter.glyph_path(cairo, glyphs, count);
    painter.restore(cairo);
    painter.glyph_free(glyphs);

    stroke(cairo, &element->ink);
    fill(cairo, &element->ink);
}

static void draw(cairo_surface_t *surface, const Scene *scene, int zoom)
{
    cairo_t *cairo = painter.create(surface);
    cairo_font_options_t *options = painter.font_options_create();

    painter.font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    painter.font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    painter.set_font_options(cairo, options);
    painter.font_options_destroy(options);
    painter.scale(cairo, zoom / (100.0 * PIXEL), zoom / (100.0 * PIXEL));

    FOR_EACH (const Element, element, scene->elements) {
        if (element->kind == ELEMENT_PATH) {
            draw_path(cairo, scene, element);
        } else if (element->kind == ELEMENT_TEXT) {
            draw_text(cairo, element);
        }
        painter.new_path(cairo);
    }
    painter.destroy(cairo);
    painter.surface_flush(surface);
}

static Bytes encode(Arena *arena, cairo_surface_t *surface)
{
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)painter.image_surface_get_width(surface),
        .height = (png_uint_32)painter.image_surface_get_height(surface),
        .format = PNG_FORMAT_RGB,
        .flags = PNG_IMAGE_FLAG_FAST,
    };

    // Cairo's rows of whole words have no gaps between them, and are packed where they lie.
    png_bytep colours = painter.image_surface_get_data(surface);
    const uint32_t *pixels = (const void *)colours;
    for (size_t i = 0; i < (size_t)image.width * image.height; i++) {
        uint32_t pixel = pixels[i];
        memcpy(colours + 3 * i,
               (png_byte[]){(png_byte)(pixel >> 16), (png_byte)(pixel >> 8), (png_byte)pixel}, 3);
    }

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *file = g_malloc(size);
    bool written = png_image_write_to_memory(&image, file, &size, 0, colours, 0, NULL);
    Bytes png = written ? (Bytes){str_slice(arena, file, size), size} : bytes_of("");
    g_free(file);
    return png;
}

Bytes scene_png(const Scene *scene, int zoom)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_painter);
    if (!has_painter) {
        return bytes_of("");
    }

    cairo_surface_t *surface =
        painter.image_surface_create(CAIRO_FORMAT_RGB24, scene->size.x * zoom / (100 * PIXEL),
                                     scene->size.y * zoom / (100 * PIXEL));

    draw(surface, scene, zoom);
    Bytes png = painter.surface_status(surface) ? bytes_of("") : encode(scene->arena, surface);
    painter.surface_destroy(surface);
    return png;
}
