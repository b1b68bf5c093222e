#include "solver/analysis/classroom/expansions.h"

namespace tilewise {
namespace {

class ExpansionObserver final : public Observer {
public:
    explicit ExpansionObserver(const ExpansionWatcher& watcher) : watcher_(watcher) {}

    void made(NodeId id, const Node& /*node*/, NodeValues values) override {
        if (id >= values_.size()) values_.resize(id + 1);
        values_[id] = values;
    }
    void examined(NodeId id, Cells cells) override { goes_on_ = watcher_(cells, values_[id]); }

    bool goes_on() const { return goes_on_; }

private:
    const ExpansionWatcher& watcher_;
    std::vector<NodeValues> values_;
    bool goes_on_ = true;
};

}  // namespace

std::optional<Result> watch_expansions(const Board& start, const Board& goal, const Method& method,
                                       const SearchContext& context, const ExpansionWatcher& watcher) {
    ExpansionObserver observer(watcher);
    SearchRun run(start, goal, method, context, &observer);
    while (run.advance(1)) {
        if (!observer.goes_on()) return std::nullopt;
    }
    return run.result();
}

}  // namespace tilewise
