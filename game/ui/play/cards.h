#pragma once

#include "game/model/play/play.h"
#include "game/model/session.h"
#include "game/ui/kit/frame.h"

/// The cards beside the board, one file each.
namespace tilewise::ui {

void draw_status_card(Frame& frame, Rect rect, const Play& play);
void draw_advice_card(Frame& frame, Rect rect, const Play& play);
void draw_coach_card(Frame& frame, Rect rect, const Play& play);
void draw_finish_card(Frame& frame, Rect rect, const Session& session);
/// Other games to play, in the room that the numbers leave when help is off.
void draw_more_card(Frame& frame, Rect rect, Session& session);
void draw_playback_card(Frame& frame, Rect rect, const Playback& playback);

void draw_chart_card(Frame& frame, Rect rect, const Play& play, const HeuristicInfo* highlighted);

}  // namespace tilewise::ui
