// One change to a record's tree. It can be taken back, stored, and made again in a copy that has
// had other changes meanwhile.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sebaris/records/path.hpp"
#include "sebaris/records/platform.hpp"
#include "sebaris/records/record.hpp"

namespace sebaris::records {

struct Edit {
    enum class Kind : std::uint8_t {
        graft,     ///< Adds `lines`, which all begin with `path`.
        remove,    ///< Takes away the end of `path`, and all below it.
        rank,      ///< Puts the end of `path` at `rank` among its siblings.
        annotate,  ///< Changes what differs between `before` and `after`, at the end of `path`.
        rule,
    };

    Kind kind = Kind::graft;
    Path path;
    Tree lines;
    std::size_t rank = 0;
    Notes before;
    Notes after;
    std::optional<Rule> rule;
};
Names names_of(Edit::Kind);

/// Makes the edit, and gives those that take it back: none if it changed nothing. Written work is
/// kept where copies disagree, so a note brings back its line, and two new comments both stay.
std::vector<Edit> apply_edit(const Edit& edit, Tree& tree, std::optional<Rule>& rule);

/// The kind, a number, and SGF. Browsers store this, so it may only gain kinds.
std::string write_edit(const Edit& edit, BoardSize size);
std::optional<Edit> read_edit(std::string_view text, const Platform& platform);

}  // namespace sebaris::records
