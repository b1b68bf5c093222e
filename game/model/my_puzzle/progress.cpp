#include "game/model/my_puzzle/progress.h"

#include <nlohmann/json.hpp>

#include "solver/puzzle/notation.h"
#include "solver/puzzle/solvability.h"
#include "solver/reading/move_reader.h"
#include "solver/reading/read.h"

namespace tilewise {
namespace {

using Json = nlohmann::json;

Way way_in(const Json& saved) {
    return saved.at("coached").get<bool>() ? Way::coach : Way::shortest;
}

Board saved_board(const Json& text) {
    return read_board(text.get<std::string>()).value();
}

Draft draft_in(const Json& saved) {
    const Board goal = saved_board(saved.at("goal"));
    const int cells = goal.size().cells();
    Draft draft(goal, {std::clamp(saved.at("left-out").get<int>(), 0, cells - 1)});
    for (int cell = 0; cell < cells && draft.cursor() != no_cell; ++cell) {
        const int tile = saved.at("cells").at(cell).get<int>();
        if (tile == Draft::unknown) continue;
        draft.point_at(cell);
        draft.put(static_cast<Tile>(tile));
    }
    return draft;
}

Route route_in(const Json& saved) {
    const Board start = saved_board(saved.at("start"));
    Board reached = start;
    std::vector<Moves> legs;
    for (const Json& letters : saved.at("legs")) {
        legs.push_back(read_moves(letters.get<std::string>(), Notation::blank, reached).value());
        reached = reached.after(legs.back());
    }
    Route route(start, std::move(legs), way_in(saved), saved.value("least-slides", 0));
    route.seek(saved.at("position").get<int>());
    return route;
}

}  // namespace

std::string to_saved_text(const OwnProgress& progress, const std::string& pieces) {
    Json saved;
    saved["cells"] = progress.draft.cells();
    saved["goal"] = to_text(progress.draft.goal());
    saved["left-out"] = progress.draft.numbering().left_out;
    saved["pieces"] = pieces;
    saved["following"] = progress.is_following;
    saved["coached"] = progress.way == Way::coach;
    saved["pace"] = progress.seconds_a_slide;
    if (progress.order) saved["order"] = to_text(*progress.order);
    saved["just-ordered"] = progress.is_just_ordered;
    if (const std::optional<Route>& route = progress.route) {
        Json& part = saved["route"];
        part["start"] = to_text(route->start());
        for (const Moves& leg : route->legs()) part["legs"].push_back(to_text(leg));
        part["coached"] = route->way() == Way::coach;
        part["least-slides"] = route->least_slides();
        part["position"] = route->position();
    }
    return saved.dump();
}

std::optional<std::pair<OwnProgress, std::string>> progress_from(const std::string& text) {
    if (text.empty()) return std::nullopt;
    try {
        const Json saved = Json::parse(text);
        OwnProgress progress{
            .draft = draft_in(saved),
            .way = way_in(saved),
            .seconds_a_slide = std::clamp(saved.at("pace").get<int>(), 1, OwnProgress::slowest_pace)};
        if (saved.contains("route")) progress.route = route_in(saved.at("route"));
        const std::optional<Board> board = progress.draft.board();
        if (saved.contains("order")) progress.order = saved_board(saved.at("order"));
        if (progress.order && (!board || progress.order->size() != board->size())) return std::nullopt;
        progress.is_just_ordered = saved.value("just-ordered", false);
        progress.is_following =
            saved.at("following").get<bool>() && board && is_solvable(*board, progress.draft.goal());
        return std::pair(std::move(progress), saved.at("pieces").get<std::string>());
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

}  // namespace tilewise
