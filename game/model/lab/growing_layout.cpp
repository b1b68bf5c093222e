#include "game/model/lab/growing_layout.h"

namespace tilewise {
namespace {

constexpr NodeId most_laid_out_at_once = 10'000;

}  // namespace

GrowingLayout::GrowingLayout(Executor& executor, std::shared_ptr<const Trace> trace)
    : executor_(executor),
      trace_(std::move(trace)),
      layout_(std::make_shared<TreeLayout>(*trace_, 0)),
      laying_out_(executor) {}

GrowingLayout::~GrowingLayout() {
    discard(executor_, std::move(layout_));
    discard(executor_, std::move(trace_));
}

void GrowingLayout::use(Shared layout) {
    std::swap(layout_, layout);
    if (layout->size() > most_laid_out_at_once) discard(executor_, std::move(layout));
}

void GrowingLayout::update(NodeId count) {
    if (auto done = laying_out_.take()) {
        if (*done) {
            use(std::move(**done));
        } else {
            too_large_ = count;
        }
    }
    if (count <= most_laid_out_at_once) {
        laying_out_.cancel();
        if (layout_->size() != count) use(std::make_shared<TreeLayout>(*trace_, count));
        return;
    }
    if (too_large_ && count >= *too_large_) return;
    const NodeId lead = count / 32;
    if (laying_out_.is_running() || (layout_->size() >= count && layout_->size() <= count + 2 * lead)) return;
    laying_out_.start([trace = trace_, ahead = std::min(count + lead, trace_->nodes_at(trace_->last_step()))](
                          auto&) { return std::make_shared<const TreeLayout>(*trace, ahead); });
}

}  // namespace tilewise
