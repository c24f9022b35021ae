// A scene as SVG. It has no ids, style sheets or links, so any number can share one HTML page.
#include "base/text.h"
#include "scene.h"

enum {
    USUAL_ELEMENT_BYTES = 100,
    USUAL_PEN_BYTES = 16,
};

static void add_number(Buffer *out, const char *opening, int number)
{
    buffer_add(out, opening);
    buffer_add_number(out, number);
}

static void add_attribute(Buffer *out, const char *opening, int number)
{
    add_number(out, opening, number);
    buffer_add_char(out, '"');
}

static void add_text_attribute(Buffer *out, const char *opening, const char *text)
{
    buffer_add(out, opening);
    buffer_add_markup_text(out, text);
    buffer_add_char(out, '"');
}

static void add_colour(Buffer *out, const char *name, Colour colour)
{
    char value[] = "=\"#rrggbb\"";

    if (colour == 0) {
        return;
    }
    for (int digit = 0; digit < 6; digit++) {
        value[3 + digit] = "0123456789abcdef"[colour >> (20 - 4 * digit) & 0xf];
    }
    buffer_add(out, name);
    buffer_add(out, value);

    if (colour >> 24 < 100) {
        buffer_add(out, name);
        buffer_add(out, "-opacity=\"");
        buffer_add_hundredths(out, colour >> 24);
        buffer_add_char(out, '"');
    }
}

static void add_ink(Buffer *out, const Ink *ink)
{
    add_colour(out, " fill", ink->fill);
    add_colour(out, " stroke", ink->line);
    if (ink->line) {
        add_attribute(out, " stroke-width=\"", ink->width);
    }
    if (ink->gap > 0) {
        add_number(out, " stroke-dasharray=\"", ink->dash);
        add_attribute(out, " ", ink->gap);
    }
    if (ink->square) {
        buffer_add(out, " stroke-linecap=\"butt\" stroke-linejoin=\"miter\"");
    }
}

// Most of a map's bytes pass through here, so they reach the buffer in one piece.
static void add_pair(Buffer *out, char command, int x, int y)
{
    char text[2 * NUMBER_SIZE];
    char *end = put_number(text + 1, x);

    text[0] = command;
    *end = ' ';
    end = put_number(end + (y >= 0), y);
    buffer_add_bytes(out, text, (size_t)(end - text));
}

static void add_arc(Buffer *out, int radius, int x, int y)
{
    add_pair(out, 'a', radius, radius);
    buffer_add(out, " 0 0 1");
    add_pair(out, ' ', x, y);
}

static void add_path(Buffer *out, const Scene *scene, const Element *element)
{
    Point at = {0, 0};

    buffer_add(out, "<path d=\"");
    for (int i = 0; i < element->count; i++) {
        const Pen *pen = &scene->pens.items[element->first + i];
        switch (pen->kind) {
        case PEN_MOVE:
            add_pair(out, 'M', pen->to.x, pen->to.y);
            break;
        case PEN_LINE:
            add_pair(out, 'l', pen->to.x - at.x, pen->to.y - at.y);
            break;
        case PEN_BOW:
            add_arc(out, pen->radius, pen->to.x - at.x, pen->to.y - at.y);
            break;
        case PEN_CIRCLE:
            add_pair(out, 'M', pen->to.x - pen->radius, pen->to.y);
            add_arc(out, pen->radius, 2 * pen->radius, 0);
            add_arc(out, pen->radius, -2 * pen->radius, 0);
            break;
        case PEN_CLOSE:
            buffer_add_char(out, 'z');
            break;
        }
        at = pen->to;
    }
    buffer_add_char(out, '"');
    add_ink(out, &element->ink);
    buffer_add(out, "/>\n");
}

static void add_text(Buffer *out, const Element *element)
{
    static const char *const faces[] = {"", " font-weight=\"bold\"", " font-style=\"italic\""};

    add_attribute(out, "<text x=\"", element->at.x);
    add_attribute(out, " y=\"", element->at.y);
    add_attribute(out, " font-size=\"", element->font.size);
    buffer_add(out, faces[element->font.face]);
    if (element->font.spacing > 0) {
        add_attribute(out, " letter-spacing=\"", element->font.spacing);
    }
    add_ink(out, &element->ink);
    buffer_add(out, element->ink.line ? " paint-order=\"stroke\">" : ">");
    buffer_add_markup_text(out, element->text);
    buffer_add(out, "</text>\n");
}

static void add_group(Buffer *out, const Scene *scene, const Element *element)
{
    add_text_attribute(out, "<g class=\"", element->text);
    for (int i = 0; i < element->count; i++) {
        const Datum *datum = &scene->data.items[element->first + i];
        buffer_add(out, " data-");
        buffer_add(out, datum->name);
        add_text_attribute(out, "=\"", datum->value);
    }
    buffer_add(out, ">\n");
}

const char *scene_svg(const Scene *scene)
{
    Buffer out = {.arena = scene->arena};

    buffer_reserve(&out, (size_t)scene->elements.count * USUAL_ELEMENT_BYTES +
                             (size_t)scene->pens.count * USUAL_PEN_BYTES);
    add_text_attribute(&out, "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"", scene->classes);
    add_number(&out, " viewBox=\"0 0 ", scene->size.x);
    add_attribute(&out, " ", scene->size.y);
    add_attribute(&out, " width=\"", scene->size.x / PIXEL);
    add_attribute(&out, " height=\"", scene->size.y / PIXEL);
    add_text_attribute(&out, " role=\"img\" aria-label=\"", scene->description);
    buffer_add(&out, " fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\""
                     " text-anchor=\"middle\" font-family=\"Georgia,'DejaVu Serif',serif\">\n");

    FOR_EACH (const Element, element, scene->elements) {
        if (element->kind == ELEMENT_PATH && element->count > 0) {
            add_path(&out, scene, element);
        } else if (element->kind == ELEMENT_TEXT) {
            add_text(&out, element);
        } else if (element->kind == ELEMENT_GROUP) {
            add_group(&out, scene, element);
        } else if (element->kind == ELEMENT_END) {
            buffer_add(&out, "</g>\n");
        }
    }
    buffer_add(&out, "</svg>\n");
    return buffer_text(&out);
}
