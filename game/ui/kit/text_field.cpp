#include "game/ui/kit/text_field.h"

#include "game/ui/kit/buttons.h"
#include "game/ui/kit/interaction.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

/// Setting such a text would hold up the frame. It is handed on whole, and its size stands in its place.
bool is_too_long_to_show(std::string_view text) {
    constexpr std::size_t most_bytes = 100'000;
    constexpr std::size_t most_in_a_line = 16'384;
    if (text.size() > most_bytes) return true;
    std::size_t in_line = 0;
    for (const char byte : text) {
        in_line = byte == '\n' ? 0 : in_line + 1;
        if (in_line > most_in_a_line) return true;
    }
    return false;
}

struct FieldState {
    std::optional<TextEditor> editor;
    std::string shown;  ///< the model's text when it was last taken up or typed
    Point scrolled;     ///< in pixels
    bool was_held = false;
    std::optional<int> summons;
};

class TextField final : public Node {
public:
    TextField(std::string name, std::string text, std::function<Action(const std::string&)> on_change,
              TextFieldStyle style)
        : name_(std::move(name)), text_(std::move(text)), on_change_(std::move(on_change)), style_(style) {}

    Span width(const Frame& frame) const override {
        if (style_.is_a_value)
            return value_label().width(frame).at_least(Span::exactly(frame.metrics.control));
        return Span::exactly(style_.width_in_ems * frame.paint.em_of(font) + 2 * padding.x);
    }
    Span height(const Frame& frame, float width) const override {
        if (style_.is_a_value)
            return value_label().height(frame, width).at_least(Span::exactly(frame.metrics.control));
        return Span::exactly(std::max(frame.metrics.control,
                                      real(style_.lines) * frame.paint.line_height(font) + 2 * padding.y));
    }

    void draw(Frame& frame, Rect rect) const override {
        auto& state = frame.memory.recall<FieldState>();
        const bool is_new = !state.editor;
        if (is_new) state.editor.emplace(is_one_line() ? TextEditor::Lines::one : TextEditor::Lines::several);
        if (!style_.is_a_value) frame.paint.fill(rect, frame.theme.well, control_radius);
        const ImGuiID id = ImGui::GetID("control");
        const Touch touch = interact(frame, rect,
                                     {.role = Role::text_field,
                                      .label = name_,
                                      .value = text_,
                                      .has_lines = !is_one_line(),
                                      .is_focused = frame.typing.is_in(id)});
        const float lines_height = real(style_.lines) * frame.paint.line_height(font);
        const Rect inside = rect.centred(rect.w - 2 * padding.x, lines_height);

        if (frame.request.is(ControlRequest::Kind::type, id)) on_change_(frame.request.text)(frame);
        const bool was_typing = frame.typing.is_in(id);
        if (state.shown != text_ && (!was_typing || !is_one_line())) {
            state.editor->set_text(text_);
            state.shown = text_;
        }
        const bool is_summoned =
            std::exchange(state.summons, style_.summons).value_or(style_.summons) != style_.summons ||
            (is_new && style_.starts_typing && !frame.metrics.is_phone);
        const bool is_left =
            (ImGui::IsMouseClicked(0) && !touch.held) ||
            (frame.request.kind == ControlRequest::Kind::focus && frame.request.control != id);
        const bool is_typing = is_summoned || ((touch.held || touch.clicked || was_typing) && !is_left);
        if (is_typing) {
            frame.typing.claim(id);
            point(frame, inside, touch, was_typing, state);
            type(frame, state);
        }
        if (style_.is_a_value && !is_typing) return value_label().draw(frame, rect);
        draw_text(frame, inside, is_typing, state);
        frame.paint.outline(rect, is_typing ? frame.theme.accent : frame.theme.line, control_radius, 1.5F);
    }

private:
    static constexpr Font font = Font::body;
    static constexpr Point padding{space::medium, space::small};

    Element value_label() const { return label(text_, Font::label, {}, Align::centre); }
    bool is_one_line() const { return style_.lines == 1; }

    void point(const Frame& frame, Rect inside, const Touch& touch, bool was_typing,
               FieldState& state) const {
        TextEditor& editor = *state.editor;
        const bool was_held = state.was_held;
        // The press that enters a field of one line selects it all, and drags no caret.
        const bool begins_drag = ImGui::IsMouseClicked(0) && (was_typing || !is_one_line());
        state.was_held = touch.held && (was_held || begins_drag);
        const Point at = (touch.pointer - inside.corner()) * frame.paint.scale() + state.scrolled;
        if (!was_typing && is_one_line()) {
            editor.select_all();
        } else if (touch.held && ImGui::IsMouseDoubleClicked(0)) {
            editor.select_word();
            state.was_held = false;
        } else if (state.was_held) {
            editor.place_caret({at.x, at.y}, was_held, frame.paint.look_of(font));
        }
    }

    void type(Frame& frame, FieldState& state) const {
        TextEditor& editor = *state.editor;
        const std::string before = editor.text();
        frame.typing.give_to(editor);
        if (editor.text() == before) return;
        on_change_(editor.text())(frame);
        if (is_too_long_to_show(editor.text())) editor.set_text("");
        state.shown = editor.text();
    }

    static void draw_text(const Frame& frame, Rect inside, bool is_typing, FieldState& state) {
        const Painter& paint = frame.paint;
        const TextEditor& editor = *state.editor;
        const TextEditor::Look look = paint.look_of(font);
        const ImVec2 caret = is_typing ? editor.caret_position(look) : ImVec2();
        const Point room{std::max(0.0F, inside.w * paint.scale() - 2),
                         std::max(0.0F, inside.h * paint.scale() - look.line_height)};
        state.scrolled = {std::clamp(state.scrolled.x, caret.x - room.x, caret.x),
                          std::clamp(state.scrolled.y, caret.y - room.y, caret.y)};
        state.scrolled = {std::max(0.0F, state.scrolled.x), std::max(0.0F, state.scrolled.y)};
        const Point origin = inside.corner() - state.scrolled * (1 / paint.scale());

        const Painter::Clip clip(paint, inside.inset(-2, 0), Movement::pans);
        if (is_typing) {
            for (const SDL_FRect& box : editor.selection_boxes(look)) {
                const Point size = paint.to_units({box.w, box.h});
                paint.fill(Rect{origin.x, origin.y, size.x, size.y}.moved(paint.to_units({box.x, box.y})),
                           faded(frame.theme.accent, 0.35F));
            }
            const Point top = origin + paint.to_units(caret);
            paint.fill({top.x, top.y, 1.5F, paint.line_height(font)}, frame.theme.text);
        }
        Point next = origin;
        for (std::string_view rest = editor.text(); !rest.empty() && next.y < inside.bottom();
             next.y += paint.line_height(font)) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(rest.size(), line.size() + 1));
            if (next.y + paint.line_height(font) < inside.y) continue;
            const SetText& set = paint.set(line, font);
            paint.write({next.x, next.y, set.width / paint.scale(), paint.line_height(font)}, set, font,
                        frame.theme.text, Align::left);
        }
    }

    std::string name_;
    std::string text_;
    std::function<Action(const std::string&)> on_change_;
    TextFieldStyle style_;
};

}  // namespace

Element text_field(std::string name, std::string text, std::function<Action(const std::string&)> on_change,
                   TextFieldStyle style) {
    if (is_too_long_to_show(text)) {
        const std::string size = bytes_text(static_cast<double>(text.size()));
        return row({caption(tr("{size} of text, which is too much to show.", {{"size", size}})).grow(),
                    button(tr_in("a text", "Clear"), on_change(""))});
    }
    return Element::of<TextField>(std::move(name), std::move(text), std::move(on_change), style);
}

}  // namespace tilewise::ui
