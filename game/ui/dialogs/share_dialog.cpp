#include "game/ui/dialogs/share_dialog.h"

#include "game/model/play/captions.h"
#include "game/ui/kit/boxes.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/frame.h"
#include "game/ui/kit/layout.h"
#include "game/ui/kit/text.h"

namespace tilewise::ui {

DialogView share_dialog(const Session& session) {
    constexpr float width = 480;
    const Play& play = session.play();
    const Record* const kept = session.autosave().record();
    const std::string boast = boast_text(play.game().puzzle(), kept != nullptr ? *kept : play.record());
    const auto sharing = [&](std::string words, std::string (Session::*link)() const) {
        const Action share = [&session, words = boast + "\n" + std::move(words), link](Frame& frame) {
            frame.send(command::Share{words + (session.*link)()});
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
                                 &Session::challenge_link),
                         Look::primary),
                  button("Send a replay", sharing("Watch it: ", &Session::replay_link))})};
}

}  // namespace tilewise::ui
