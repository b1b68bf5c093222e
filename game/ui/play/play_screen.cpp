#include "game/ui/play/play_screen.h"

#include "game/ui/kit/key_commands.h"
#include "game/ui/play/hover_sliding.h"

namespace tilewise::ui {
namespace {

constexpr Span cards_width{440, 680};
constexpr Span plain_cards_width{380, 420};
constexpr float widest_buttons = 760;

/// Takes all the room that it is given, and asks for none.
Element filling(Element content) {
    return canvas({}, [content = std::move(content)](Frame& frame, Rect rect) { content.draw(frame, rect); })
        .grow();
}

Element pause_cover(Size size) {
    const Element well = canvas({}, [size](Frame& frame, Rect area) {
        draw_well(frame, BoardLayout(area, size));
        if (interact(frame, area, {.label = tr_in("after a pause", "Go on")}).clicked)
            frame.send(command::TogglePause{});
    });
    const Element words = column({announced(text(tr("Paused"), Font::figure, {}, Align::centre)),
                                  muted(tr("Press P, or tap the board, to go on"), Align::centre)},
                                 {.gap = space::tiny, .down = Place::centre});
    return layers({well, padded(words, {space::small, 0})});
}

/// A board and a panel, each of exactly its width, in the middle of the room.
Element abreast(Element left, float left_width, Element right, float right_width, float gap) {
    return row({with_width(filling(std::move(left)), {0, std::max(0.0F, left_width)}).grow(0),
                with_width(filling(std::move(right)), {0, std::max(0.0F, right_width)}).grow(0)},
               {.gap = gap, .across = Place::centre, .down = Place::stretch});
}

/// How far the coach's method has come.
Element method_card(const Coach& coach) {
    const std::vector<bool>& locked = coach.stage()->locked;
    const auto finished = std::ranges::count(locked, true);
    const auto tiles = std::ssize(locked) - 1;
    return card(column(
        // Translators: a heading: progress by the row-by-row method that the coach teaches.
        {card_heading(tr("By the method"),
                      caption(tr_count("{finished} of {n} tile finished", "{finished} of {n} tiles finished",
                                       tiles, {{"finished", finished}}))),
         progress_bar(static_cast<double>(finished) / static_cast<double>(tiles)),
         caption(coach.words().method)}));
}

/// Other games to play, in the room that the numbers leave when help is off.
Element more_card(const Records& records) {
    return card(column({today_panel(records), ladder_card(records)}, {.gap = space::medium}));
}

std::optional<ShownWorking> working_of(const Play& play, const HeuristicChoice& info) {
    const std::optional<std::size_t> index = estimator_index(play.analysis(), info);
    if (!index || !shows_estimates(play) || play.is_paused()) return std::nullopt;
    return ShownWorking{play.analysis().estimators()[*index].heuristic->explain(play.game().board()), info};
}

/// Lays out the board, its buttons and its cards for any shape of window. The board's place depends only on
/// the window, the board's shape and the level of help, so it stays put through a game.
class PlayScreen final : public Screen {
public:
    explicit PlayScreen(const Session& session)
        : model_(session.get<PlayModel>()), records_(session.get<Records>()) {}

    Element view(const Frame& frame, Point room) override {
        follow_puzzle();
        const HeuristicChoice pointed = std::exchange(pointed_, {});
        working_ = working_of(play_, pointed ? pointed : play_.pinned_working());
        constexpr float upright_from = 1.1F;
        Element whole;
        if (frame.metrics.is_phone) {
            whole = room.y > room.x ? upright_phone(frame, room) : phone_on_its_side(frame, room);
        } else {
            whole = room.y > room.x * upright_from ? upright(frame, room) : side_by_side(frame, room);
        }
        return layers({whole, canvas({}, [this, pointed](Frame& now, Rect) { end_frame(now, pointed); })});
    }

    Response take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) override {
        const std::optional<Command> command = command_for_key(event, keyboard_in_panels, play_.settings());
        return command ? Response::with(*command) : Response();
    }

    Response take_pointer(const Pointer& pointer) override {
        follow_puzzle();
        const Board& now = play_.game().board();
        const bool is_gesture = !slides_by_hovering() && !play_.is_paused();
        const BoardGesture::Reading reading = board_.take_pointer(
            is_gesture ? pointer : Pointer{Pointer::Action::cancel, pointer.at}, now, puzzle_number_);
        if (slides_by_hovering()) {
            const BoardLayout& layout = board_.layout();
            return hover_.take(pointer, layout.size() == now.size() ? layout.cell_under(pointer.at) : no_cell,
                               now);
        }
        if (!is_gesture || !reading.is_ours) return {};
        if (reading.cell != no_cell) return Response::with(command::SlideCell{reading.cell});
        // The auto-solve holds still for a hand, which could otherwise never take a tile.
        if (pointer.action == Pointer::Action::press && play_.playback() != nullptr)
            return Response::with(command::Seek{play_.playback()->position()});
        return Response::taken();
    }

private:
    bool slides_by_hovering() const {
        return play_.settings().hover_slides && !play_.is_paused() && play_.playback() == nullptr;
    }

    void follow_puzzle() {
        const bool is_new = std::exchange(puzzle_number_, play_.puzzle_number()) != play_.puzzle_number();
        if (is_new || !slides_by_hovering()) hover_ = {};
    }

    void end_frame(Frame& frame, const HeuristicChoice& pointed_before) {
        if (pointed_ != pointed_before) frame.keep_animating();
        if (hover_.look(frame.now, ImGui::IsAnyItemHovered())) frame.send(command::WithdrawStroke{});
        if (const std::optional<double> rest = hover_.rests_at()) frame.redraw_in(*rest - frame.now);
    }

    bool has_room_for_numbers() const { return play_.help() != HelpLevel::off; }

    float board_aspect() const {
        const Size size = play_.game().goal().size();
        return real(size.width) / real(size.height);
    }

    Element board() {
        const Game& game = play_.game();
        if (play_.is_paused()) return filling(pause_cover(game.board().size()));
        BoardScene scene{.board = game.board(),
                         .goal = game.goal(),
                         .subject = play_.puzzle_number(),
                         .is_finished = game.is_finished(),
                         .marks_home = !play_.is_blindfolded(),
                         .is_blind = play_.is_blindfolded(),
                         .shows_picture = true,
                         .moves_a_second = play_.playback() != nullptr ? play_.playback()->speed() : 0,
                         .path = play_.hinted_path(),
                         .path_metric = game.metric(),
                         .coach = play_.coach(),
                         .working = working_};
        // The coach goes a tile at a time.
        scene.point_out(play_.coach() != nullptr ? Metric::moves : game.metric(), {play_.hinted_push()});
        return filling(board_.view(std::move(scene)));
    }

    Element estimates(const Frame& frame, float width) {
        return shows_estimates(play_) ? estimates_card(frame, play_, width, working_, pointed_) : Element();
    }

    Element last_card(const Frame& frame) const {
        if (play_.coach() != nullptr) return method_card(*play_.coach());
        if (play_.settings().speed_solving) return speed_card(play_, records_, model_.splitter());
        return shows_estimates(play_) ? chart_card(frame, play_, working_ ? working_->info : nullptr)
                                      : more_card(records_);
    }

    Element side_by_side(const Frame& frame, Point room) {
        const Element buttons = game_buttons(frame, play_);
        const Span wanted = has_room_for_numbers() ? cards_width : plain_cards_width;
        const float board_height = room.y - buttons.height(frame, widest_buttons).natural - space::large;
        const float board_width =
            std::min(board_height * std::max(1.0F, board_aspect()), room.x - space::wide - wanted.least);
        const float width = std::min(room.x - space::wide - board_width, wanted.natural);

        const ColumnStyle spaced{.gap = frame.metrics.gap()};
        Elements cards{status_card(frame, model_), guidance_card(frame, model_, records_),
                       estimates(frame, width)};
        const auto fits_with = [&](const Element& last) {
            return column({column(cards, spaced), last}, spaced).height(frame, width).least <= room.y;
        };
        // The playback's controls go after the numbers if they are in sight there, and oust what comes last.
        const Element controls = playback_card(frame, play_);
        cards.insert(!controls || fits_with(controls) ? cards.end() : cards.end() - 1, controls);
        const Element last = last_card(frame);
        if (!controls || fits_with(last))
            cards.insert(play_.settings().speed_solving && !controls ? cards.end() - 1 : cards.end(), last);

        const Element left = column({board(), placed(buttons, Place::centre, Place::centre, widest_buttons)},
                                    {.gap = space::large});
        return abreast(left, board_width, scrolling(column(std::move(cards), spaced)), width, space::wide);
    }

    Element upright(const Frame& frame, Point room) {
        constexpr float share_of_the_cards = 0.45F;
        constexpr float share_of_plain_cards = 0.32F;
        const ColumnStyle spaced{.gap = frame.metrics.gap()};
        const float gap = space::medium;
        const float width = (room.x - gap) / 2;
        const Element game = column(
            {status_card(frame, model_), playback_card(frame, play_), guidance_card(frame, model_, records_)},
            spaced);
        const Element numbers = column({estimates(frame, width), last_card(frame)}, spaced);
        const Element cards = abreast(scrolling(game), width, scrolling(numbers), width, gap);
        const float height = room.y * (has_room_for_numbers() ? share_of_the_cards : share_of_plain_cards);
        return column(
            {board(), placed(game_buttons(frame, play_), Place::centre, Place::centre, widest_buttons),
             at_least_high(cards, height)},
            {.gap = space::medium});
    }

    /// The strip of values stays put. Unfolded, the rest of them take the room of all that is under it.
    Element phone_panel(const Frame& frame, float width) {
        const bool has_strip = !play_.game().is_finished() && play_.coach() == nullptr;
        Element strip =
            has_strip && shows_estimates(play_) ? estimates_strip(frame, play_, working_) : Element();
        if (has_strip && play_.settings().speed_solving) strip = speed_strip(records_);
        if (strip && !play_.settings().speed_solving && play_.are_estimates_unfolded()) {
            const Element chart = chart_card(frame, play_, working_ ? working_->info : nullptr);
            return column({strip, scrolling(column({estimates(frame, width), chart}), -1)},
                          {.gap = space::tiny});
        }
        const int state = (play_.game().is_finished() ? 2 : 0) + (play_.wants_advice() ? 1 : 0);
        return column({strip, scrolling(phone_guidance(frame, model_, records_), state),
                       phone_actions(frame, model_, records_)},
                      {.gap = space::tiny});
    }

    Element upright_phone(const Frame& frame, Point room) {
        const Element heading = phone_heading(frame, model_, records_);
        const float line = frame.metrics.control + space::tiny;
        // The strip, two lines of guidance, and the actions.
        const float panel = 4 * line + space::tiny;
        const float spare = room.y - heading.height(frame, room.x).natural - panel - 2 * space::tiny;
        const float needed = std::max(0.0F, std::min(room.x / board_aspect(), spare));
        // On a tall phone, the board stays near the thumb.
        const float air = std::max(0.0F, spare - needed) / 2;
        return column({heading, at_least_high(padded(board().grow(0), {0, air / 2}), needed + air),
                       filling(phone_panel(frame, room.x))},
                      {.gap = space::tiny});
    }

    Element phone_on_its_side(const Frame& frame, Point room) {
        constexpr float least_panel_width = 256;
        const float board_width =
            std::min(room.y * board_aspect(), room.x - least_panel_width - space::small);
        const float width = std::min(room.x - space::small - board_width, cards_width.least);
        const Element panel =
            column({phone_heading(frame, model_, records_), filling(phone_panel(frame, width))},
                   {.gap = space::tiny});
        return abreast(board(), board_width, panel, width, space::small);
    }

    const PlayModel& model_;
    const Play& play_ = model_.play();
    const Records& records_;
    BoardView board_;
    HoverSliding hover_;
    int puzzle_number_ = 0;                ///< that the hovering is of
    HeuristicChoice pointed_;              ///< whose row was under the pointer in the last frame
    std::optional<ShownWorking> working_;  ///< made anew for each frame
};

}  // namespace

std::unique_ptr<Screen> make_play_screen(const Session& session) {
    return std::make_unique<PlayScreen>(session);
}

}  // namespace tilewise::ui
