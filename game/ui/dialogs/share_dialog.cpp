#include "game/ui/dialogs/share_dialog.h"

#include "game/model/play/captions.h"
#include "game/model/play/play_model.h"
#include "game/ui/kit/boxes.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/frame.h"
#include "game/ui/kit/layout.h"
#include "game/ui/kit/text.h"

namespace tilewise::ui {

DialogView share_dialog(const Session& session) {
    constexpr float width = 480;
    const auto& model = session.get<PlayModel>();
    const Play& play = model.play();
    const std::string boast = boast_text(play.game().puzzle(), model.record());
    const auto sharing = [&](std::string words, Destination (PlayModel::*place)() const) {
        const Action share = [&session, &model, words = boast + "\n" + std::move(words),
                              place](Frame& frame) {
            frame.send(command::Share{words + session.link_for((model.*place)())});
        };
        return only_if(play.game().is_finished(), share);
    };
    const bool has_address = session.is_at_a_site() || !play.settings().site.empty();
    const Element preview = backed(padded(text(boast), {space::medium, space::medium}), draw_hollow);
    return {"Share", width,
            column({preview,
                    caption("A challenge gives your friend the same board, with your moves to beat. A replay "
                            "shows your solve at its real speed."),
                    caption(has_address ? ""
                                        : "The link opens when it is pasted into Tilewise. To open in a "
                                          "browser, it needs an address, under Settings.")}),
            grid({button("Send a challenge",
                         sharing(play.record().excess() == 0 ? "Can you match it? " : "Can you beat it? ",
                                 &PlayModel::challenge),
                         Look::primary),
                  button("Send a replay", sharing("Watch it: ", &PlayModel::replay))})};
}

}  // namespace tilewise::ui
