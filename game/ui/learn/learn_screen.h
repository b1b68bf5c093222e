#pragma once

#include "game/model/learn/course.h"
#include "game/ui/kit/screen.h"

namespace tilewise::ui {

class LearnScreen final : public Screen {
public:
    LearnScreen(const Course& course, const Settings& settings) : course_(course), settings_(settings) {}

    Element view(const Frame& frame, Point room) override;

private:
    const Course& course_;
    const Settings& settings_;
};

}  // namespace tilewise::ui
