#include "sgf_tree.hpp"

#include <algorithm>

#include "../formats.hpp"
#include "sgf_value.hpp"

namespace sebaris::records {
namespace {

constexpr std::size_t longest_name = 16;
constexpr std::string_view sgf_name_characters =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

std::string_view leading_name(std::string_view text) {
    text = text.substr(0, longest_name);
    return text.substr(0, text.find_first_not_of(sgf_name_characters));
}

/// Old files spell `AB` as `AddBlack`, and careless ones as `ab`.
std::string canonical(std::string_view name) {
    const bool has_capitals = std::ranges::any_of(name, [](char c) { return c != lower(c); });

    std::string capitals;
    for (const char c : name) {
        const bool is_small = is_letter(c) && c == lower(c);
        if (!is_small) capitals += c;
        if (is_small && !has_capitals) capitals += static_cast<char>(c - 'a' + 'A');
    }
    return capitals;
}

class TreeParser {
public:
    TreeParser(const Decoded& file, std::size_t start, LineFinder& lines, SgfListener* listener)
        : file_(file), text_(file.text), at_(start), lines_(lines), listener_(listener) {}

    SgfTree parse() && {
        tree_.line = line();
        while (at_ < text_.size() && step()) {
        }

        if (depth_ > 0) fail(Cause::cut_short, {});
        tree_.end = at_;
        return std::move(tree_);
    }

private:
    /// Returns whether the tree goes on.
    bool step() {
        const char c = text_[at_];
        if (c == '(') return open();
        if (c == ')') return close();
        if (c == '[') return read_value();

        if (c == ';') name_.clear();
        if (c == ';' && listener_ != nullptr) listener_->on_node();
        if (c == ';' || spaces.find(c) != npos) {
            ++at_;
        } else if (!read_name()) {
            skip_stray_text();
        }
        return true;
    }

    bool open() {
        if (++depth_ > limits::nesting) {
            tree_.fault = problem(Cause::too_deep, line(), std::to_string(limits::nesting));
            return false;
        }
        if (depth_ > 1) last_branch_ = at_;
        if (listener_ != nullptr) listener_->on_open();
        name_.clear();
        ++at_;
        return true;
    }

    bool close() {
        if (listener_ != nullptr) listener_->on_close();
        is_main_line_ = false;
        name_.clear();
        ++at_;
        return --depth_ > 0;
    }

    /// Returns whether there is one here.
    bool read_name() {
        const auto name = leading_name(text_.substr(at_));
        if (name.empty() || !skip(text_.substr(at_ + name.size())).starts_with('[')) return false;

        name_ = canonical(name);
        at_ += name.size();
        return true;
    }

    /// Text that is no property is skipped, unless it may be what is left of one.
    void skip_stray_text() {
        const auto rest = text_.substr(at_);
        auto stray = trim(rest.substr(0, rest.find_first_of(";()[")));
        const auto after = skip(rest.substr(stray.size()));

        const std::size_t before_name = stray.find_last_not_of(sgf_name_characters);
        if (after.starts_with('[') && before_name != npos) stray = stray.substr(0, before_name + 1);

        const bool opens_node = name_.empty() && is_letter(stray.front());
        const bool has_remark = after.starts_with('(') && !skip(after.substr(1)).starts_with(';');
        const bool has_damage =
            stray.find(']') != npos || stray.find('\0') != npos || stray.find(replacement) != npos;
        if (opens_node || has_remark || has_damage) fail(Cause::malformed, rest);

        warn(Cause::text_skipped, stray);
        name_.clear();
        at_ += stray.size();
    }

    bool read_value() {
        // Only a root says what game it is, so the tree before it has lost its end.
        if (last_branch_ && has_game_type_ && name_ == "GM") {
            at_ = *last_branch_;
            return false;
        }
        has_game_type_ = has_game_type_ || name_ == "GM";
        if (name_.empty()) fail(Cause::malformed, text_.substr(at_));

        const SgfValue value = read_sgf_value(file_, at_ + 1);
        if (value.leaves_moves_in_doubt) fail(Cause::moves_in_doubt, file_.encoding);
        if (value.has_lost_bracket && !tree_.misdecoded_line) tree_.misdecoded_line = line();

        if (value.has_bare_bracket) warn(Cause::bracket_kept, value.text);

        if (is_main_line_) keep(value.text);
        if (listener_ != nullptr) listener_->on_property({name_, value.text, line()});
        tree_.has_more = tree_.has_more || !is_main_line_ || is_note(name_);
        at_ = value.end;
        return true;
    }

    void keep(std::string_view value) {
        // No more are kept than a game can use, however many labels and comments there are.
        static constexpr std::string_view used =
            " AB AE AW B DT EV GM GN HA KM OD PB PL PW RE RO RU SZ W ";
        if (used.find(' ' + name_ + ' ') == npos) return;

        if (tree_.main_line.size() == 2 * limits::plies) {
            return fail(Cause::too_many_moves, std::to_string(limits::plies));
        }
        tree_.main_line.push_back({name_, value, line()});
    }

    void fail(Cause cause, std::string_view found) {
        if (!tree_.fault) tree_.fault = problem_here(cause, found);
    }

    void warn(Cause cause, std::string_view found) {
        if (tree_.warnings.size() < limits::plies) {
            tree_.warnings.push_back(problem_here(cause, found));
        }
    }

    Problem problem_here(Cause cause, std::string_view found) {
        found = cut(found, 2 * limits::quote_bytes);
        return problem(cause, line(), found.substr(0, found.find('\n')));
    }

    /// The end of the text counts as its last line.
    std::size_t line() { return lines_.line_at(std::min(at_, text_.size() - 1)); }

    const Decoded& file_;
    std::string_view text_;
    std::size_t at_;
    LineFinder& lines_;
    SgfListener* listener_;

    SgfTree tree_;
    std::string name_;
    std::size_t depth_ = 0;
    std::optional<std::size_t> last_branch_;
    bool is_main_line_ = true;
    bool has_game_type_ = false;
};

}  // namespace

std::size_t find_sgf(std::string_view text, std::size_t from) {
    for (std::size_t at = text.find('(', from); at != npos; at = text.find('(', at + 1)) {
        const auto rest = skip(text.substr(at + 1), " \t\n;");
        const auto name = leading_name(rest);
        if (!name.empty() && rest.substr(name.size()).starts_with('[')) return at;

        const bool has_node = skip(text.substr(at + 1)).starts_with(';');
        if (has_node && (rest.starts_with('(') || !name.empty())) return at;
    }
    return npos;
}

bool is_note(std::string_view name) {
    static constexpr std::string_view others =
        " B W AB AE AP AW CA DT EV FF FG GM OD PB PL PM PW RE RO RU ST SZ ";
    return others.find(' ' + std::string(name) + ' ') == npos;
}

SgfTree parse_sgf_tree(const Decoded& file, std::size_t start, LineFinder& lines,
                       SgfListener* listener) {
    return TreeParser(file, start, lines, listener).parse();
}

}  // namespace sebaris::records
