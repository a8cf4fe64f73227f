// A record that is being edited, with undo and redo, and a journal of the edits for storing.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sebaris/records/edit.hpp"
#include "sebaris/rules/result.hpp"

namespace sebaris::records {

enum class EditFault : std::uint8_t {
    bad_position,  ///< A stone is off the board, or on another.
    line_too_long,
    study_too_large,
    other_board_size,
};
Names names_of(EditFault);

/// Each method that changes the record is one step of undo, unless it changes nothing.
class Editor {
public:
    using Outcome = Result<Done, EditFault>;
    static constexpr std::size_t undo_steps = 1'000;
    /// Nodes, comments, labels and marks together. Well below `limits::nodes`, so that its SGF is
    /// read back whole, though copies that were edited apart may pass this a little.
    static constexpr std::size_t most_items = 4'000'000;

    /// Has the first game's names and rule, and all the games' lines. There is at least one.
    static Result<Editor, EditFault> open(std::span<const Record> games);

    const Tree& tree() const { return tree_; }
    BoardSize size() const { return details_.size; }
    std::optional<Rule> rule() const { return details_.rule; }
    Record record() const;

    /// Adds `path`, and lines from its end. The first move of each line gains `comment`.
    Outcome add(const Path& path, std::span<const std::vector<Move>> lines = {},
                std::string_view comment = {});
    /// Adds `path`, which may be a new set-up, and changes the rule. Undo leads back to `from`.
    Outcome set_up(const Path& from, const Path& path, Rule rule);
    /// Takes away the end of `path`, and all below it. The root stays.
    void remove(const Path& path);
    /// Moves the variation that `path` is in one place up, at the last fork where it is not first.
    void promote(const Path& path);
    void make_main_line(const Path& path);

    /// Changes to one comment that follow one another are one step.
    Outcome set_comment(const Path& path, std::string_view comment);
    /// Empty text takes the label away.
    Outcome set_label(const Path& path, Point point, std::string_view text);
    /// Takes the mark away if it is there already.
    Outcome toggle_mark(const Path& path, Point point, Mark mark);

    bool can_undo() const { return !undos_.empty(); }
    bool can_redo() const { return !redos_.empty(); }
    /// These two give what to show, if there was a step. The tree may lack the end of that.
    std::optional<Path> undo();
    std::optional<Path> redo();

    /// What has been done since the last call, undo and redo included, as `write_edit` words it.
    std::vector<std::string> take_journal();

    // The rest is what was done elsewhere, which is in neither the journal nor the steps of undo.
    /// Forgets the steps of undo, since taking back a move would take the other's lines with it.
    void replay(const Edit& edit);
    /// Refuses two comments that are too long together, which the next reading would cut.
    Outcome merge(std::span<const Record> games);

private:
    /// Edits that are made together, and where the player was before and is after them.
    struct Step {
        std::vector<Edit> edits;
        Path from;
        Path to;
    };

    Notes notes_at(const Path& path) const;
    Outcome admit(const Path& path, std::size_t new_items);
    Outcome annotate(const Path& path, const Notes& notes);
    Step perform(const Step& step);
    void commit(const Step& step);
    void commit_at(const Path& path, std::vector<Edit> edits);
    std::optional<Path> travel(std::deque<Step>& from, std::deque<Step>& to);

    /// All but the moves.
    Record details_;
    Tree tree_;
    /// No fewer than the tree has. They are counted only when this nears `most_items`.
    std::size_t items_bound_ = 0;

    std::deque<Step> undos_;
    std::deque<Step> redos_;
    /// Where the last step changed a comment.
    std::optional<Path> typing_at_;
    std::vector<std::string> journal_;
};

}  // namespace sebaris::records
