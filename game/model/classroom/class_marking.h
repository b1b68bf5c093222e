#pragma once

#include <map>
#include <memory>

#include "game/model/classroom/commands.h"
#include "game/model/core/answer.h"
#include "game/model/core/exporter.h"
#include "game/model/core/solvers.h"
#include "solver/analysis/marking/class_marks.h"

namespace tilewise {

/// The files that a class handed in, and their marks. They are held in memory, since a browser lends them
/// only for a moment.
class ClassMarking {
public:
    struct Marks {
        std::vector<MarkedLog> logs;  ///< by name
        std::vector<int> missing;     ///< exercises
        std::string key;              ///< its file's name, if there is one
    };

    ClassMarking(Solvers solvers, std::shared_ptr<const Files> files)
        : solvers_(std::move(solvers)),
          files_(std::move(files)),
          reading_(solvers_.executor),
          marking_(solvers_.executor) {}

    /// A file that has another's name is kept beside it, unless they are the same. The keys that come
    /// together take the place of the last.
    void add(const std::vector<std::filesystem::path>& paths);
    void clear();
    /// The same order again turns it round.
    void sort_by(MarksOrder order);
    void choose_group(std::size_t log, int group);
    /// The search and the goal are for when there is no key.
    void update(const Method& method, const Board& goal);

    bool is_empty() const {
        return handed_in_.empty() && keys_.empty() && waiting_.empty() && !reading_.is_running();
    }
    /// Null while files are read and marked.
    const Expected<Marks>* marks() const { return marking_.outcome(); }
    MarksOrder order() const { return order_; }
    /// Places in the marks' logs, as sorted.
    const std::vector<std::size_t>& rows() const { return rows_; }
    /// There must be marks.
    Export as_csv() const;

private:
    struct HandedIn {
        std::shared_ptr<const Expected<std::string>> bytes;
        std::optional<int> group;
    };
    using Batch = std::vector<std::pair<std::string, Expected<std::string>>>;
    /// Each different one, after its file's name.
    using Keys = std::vector<std::pair<std::string, std::shared_ptr<const Expected<std::string>>>>;

    static Expected<std::vector<KeyExercise>> exercises_in(const Keys& keys);
    void read_waiting();
    void take(Batch batch);
    std::string name_for(const std::string& name, const Expected<std::string>& bytes) const;
    void sort_rows();

    Solvers solvers_;
    std::shared_ptr<const Files> files_;
    std::vector<std::filesystem::path> waiting_;
    Job<Batch> reading_;
    std::map<std::string, HandedIn, InNameOrder> handed_in_;
    Keys keys_;
    Answer<std::pair<Method, Board>, Marks> marking_;
    MarksOrder order_ = MarksOrder::file;
    bool is_descending_ = false;
    std::vector<std::size_t> rows_;
};

}  // namespace tilewise
